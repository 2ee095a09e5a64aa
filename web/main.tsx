import './app/theme.css';
import './app/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { takeKeysFromAddress } from './session/links';
import { applyTheme } from './app/theme';

takeKeysFromAddress();
addEventListener('hashchange', takeKeysFromAddress);
applyTheme();

const root = document.getElementById('console');
if (!root) throw new Error('The page has no #console.');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
