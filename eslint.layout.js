import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const ROOT = import.meta.dirname;

/** Stands for the files that lie in a folder itself, beside its subfolders. */
const OWN_FILES = '.';

const foldersOf = (file) => relative(ROOT, dirname(file)).split(sep);

/** Where the ways to two files part: the folder that holds both, and the entry that leads to each. */
function parting(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const [from, to] = [importer, resolve(dirname(importer), specifier)].map(foldersOf);
  let depth = 0;
  while (depth < from.length && from[depth] === to[depth]) depth++;
  if (depth === from.length && depth === to.length) return undefined;
  const parent = from.slice(0, depth).join('/');
  return { parent, from: from[depth] ?? OWN_FILES, to: to[depth] ?? OWN_FILES };
}

const nameOf = (parent, entry) => join(parent, entry, '/');

function importGraph(roots) {
  const graph = new Map();
  const sources = roots
    .flatMap((root) =>
      readdirSync(join(ROOT, root), { recursive: true }).map((file) => join(ROOT, root, file)),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  for (const file of sources) {
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const way = parting(file, fileName);
      if (!way) continue;
      const key = `${way.parent} ${way.from}`;
      graph.set(key, (graph.get(key) ?? new Set()).add(way.to));
    }
  }
  return graph;
}

function wayBetween(graph, parent, from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of graph.get(`${parent} ${from}`) ?? []) {
    const rest = wayBetween(graph, parent, next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** `*` is every subfolder that the floors do not name. */
function floorOf(floors, entry) {
  const named = floors.findIndex((floor) => floor.split(' ').includes(entry));
  return named >= 0 ? named : floors.indexOf('*');
}

function faultOf(layout, graph, { parent, from, to }) {
  const floors = layout[parent];
  if (!floors) {
    const back = wayBetween(graph, parent, to, from)?.map((entry) => nameOf(parent, entry));
    return back && `This import closes a cycle of folders: ${[...back, back[0]].join(' -> ')}.`;
  }
  const stray = [from, to].find((entry) => floorOf(floors, entry) < 0);
  if (stray) return `${nameOf(parent, stray)} has no floor in the layout of eslint.config.js.`;
  if (floorOf(floors, from) < floorOf(floors, to)) return undefined;
  const why = floorOf(floors, from) === floorOf(floors, to) ? 'on the same floor' : 'on a higher floor';
  return `${nameOf(parent, from)} may not import from ${nameOf(parent, to)}, which is ${why}. Move what they share to a floor below both: see docs/internals/architecture.md.`;
}

/**
 * An ESLint rule. The layout lists the floors of a folder from the top down, and an import must go down.
 * In any other folder, imports may go any way that makes no cycle between its subfolders and its own files.
 */
export function layoutRule(roots, layout) {
  let graph;
  return {
    create(context) {
      graph ??= importGraph(roots);
      function check(node) {
        const specifier = (node.source ?? node.id)?.value;
        const way = typeof specifier === 'string' && parting(context.filename, specifier);
        const message = way && faultOf(layout, graph, way);
        if (message) context.report({ node, message });
      }
      return {
        'ImportDeclaration, ImportExpression, TSImportType, TSModuleDeclaration': check,
        'ExportAllDeclaration, ExportNamedDeclaration': check,
      };
    },
  };
}

const gameOf = (file) => /machines[\\/]games[\\/]([^\\/]+)[\\/]/.exec(file)?.[1];

/**
 * An ESLint rule. Games add fields to the sheet, the state and the flows by declaration merging, so one
 * could read another's with no import to show for it. Only the top floors, and the game itself, may.
 */
export const ownFieldsRule = {
  create(context) {
    const types = context.sourceCode.parserServices;
    function check(node, holder, name) {
      const field = types.getTypeAtLocation(holder).getNonNullableType().getProperty(name);
      const files = field?.declarations?.map((declared) => declared.getSourceFile().fileName);
      // A field that several games declare, such as a flow's `kind`, is everyone's.
      const [owner, ...others] = new Set(files?.map(gameOf));
      if (!owner || others.length > 0 || owner === gameOf(context.filename)) return;
      context.report({ node, message: `"${name}" belongs to the game in machines/games/${owner}.` });
    }
    return {
      'MemberExpression[computed=false]': (node) => check(node, node.object, node.property.name),
      'MemberExpression[computed=true][property.value=type(string)]': (node) =>
        check(node, node.object, node.property.value),
      'ObjectPattern > Property[computed=false]': (node) => check(node, node.parent, node.key.name),
    };
  },
};
