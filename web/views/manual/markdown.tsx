import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { loaderOf, pathOf, pictureAt } from './pages';

/** The lexer's types allow for the tokens of extensions, and we use none. */
const isStandard = (token: Token): token is MarkedToken => 'raw' in token;

/** As GitHub makes them, since the manual's links are written for it. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

function tableOf({ header, rows }: Tokens.Table, page: string): ReactNode {
  const row = (cells: Tokens.TableCell[], key?: number): ReactNode => (
    <tr key={key}>
      {cells.map((cell, index) =>
        createElement(cell.header ? 'th' : 'td', { key: index }, nodesOf(cell.tokens, page)),
      )}
    </tr>
  );
  return (
    <div className="manual-wide" tabIndex={0}>
      <table>
        <thead>{row(header)}</thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}

function nodeOf(token: MarkedToken, page: string): ReactNode {
  const inner = 'tokens' in token && token.tokens ? nodesOf(token.tokens, page) : undefined;
  switch (token.type) {
    case 'heading':
      return createElement(`h${Math.min(token.depth + 1, 6)}`, { id: anchorOf(token.text) }, inner);
    case 'paragraph':
      return <p>{inner}</p>;
    case 'strong':
    case 'em':
    case 'blockquote':
      return createElement(token.type, {}, inner);
    case 'list':
      return createElement(token.ordered ? 'ol' : 'ul', {}, nodesOf(token.items, page));
    case 'list_item':
      return <li>{inner}</li>;
    case 'table':
      return tableOf(token, page);
    case 'code':
      return (
        <pre className="manual-wide" tabIndex={0}>
          {token.text}
        </pre>
      );
    case 'codespan':
      return <code>{token.text}</code>;
    case 'image':
      return <img src={pictureAt(pathOf(token.href, page))} alt={token.text} />;
    case 'link':
      // A link to a source file leads out of what the console has.
      return URL.canParse(token.href) || loaderOf(pathOf(token.href, page)) ? (
        <a href={token.href}>{inner}</a>
      ) : (
        inner
      );
    case 'text':
    case 'escape':
      return inner ?? token.text;
    default:
      return inner;
  }
}

function nodesOf(tokens: readonly Token[], page: string): ReactNode {
  return tokens
    .filter(isStandard)
    .map((token, index) => <Fragment key={index}>{nodeOf(token, page)}</Fragment>);
}

/** Builds elements from the tokens, since the console never hands HTML to the browser. */
export function Markdown({ text, page }: { text: string; page: string }): ReactNode {
  return nodesOf(lexer(text), page);
}
