import { type ReactNode, useState } from 'react';
import { keepAdminKey } from '../../session/keyring';

export function AdminKeyForm(): ReactNode {
  const [key, setKey] = useState('');
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        keepAdminKey(key.trim());
      }}
    >
      <h2>Start a campaign</h2>
      <p className="muted">
        This takes the admin key, which the server printed when it started. To join a campaign, open the link
        that your GM gave you.
      </p>
      <label className="field">
        <span>Admin key</span>
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          value={key}
          onChange={({ target }) => setKey(target.value)}
        />
      </label>
      <div className="row">
        <button className="primary">Unlock</button>
      </div>
    </form>
  );
}
