import ts from 'typescript';
import { everyTransition, type Graph, type Transition } from '../drawing/graph';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** A machine's files as highlighted lines, and where each part of its chart is written in them. */
export interface Source {
  /** By the file's name. A line that belongs to no part is empty. */
  readonly lines: Record<string, string[]>;
  /** By the part's id. Lines count from 0, and `to` is the last. */
  readonly parts: Record<string, { file: string; from: number; to: number; meaning?: string }>;
}

const parse = (text: string, name = 'source.ts'): ts.SourceFile =>
  ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Each line is closed by itself, so that any run of lines is whole markup. */
const wrapped = (tag: string, text: string): string =>
  escaped(text).replace(/\S.*/g, (line) => `<${tag}>${line}</${tag}>`);

function markUp(node: ts.Node): string {
  const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
  if (children.length > 0) return children.map(markUp).join('');
  const keyword = node.kind >= ts.SyntaxKind.FirstKeyword && node.kind <= ts.SyntaxKind.LastKeyword;
  const literal = ts.isStringLiteralLike(node) || ts.isNumericLiteral(node);
  const text = node.getText();
  const comments = wrapped('i', node.getFullText().slice(0, node.getLeadingTriviaWidth()));
  return comments + (keyword ? wrapped('b', text) : literal ? wrapped('var', text) : escaped(text));
}

/** Keywords in <b>, literals in <var>, comments in <i>. */
export function highlight(text: string): string {
  return markUp(parse(text));
}

function find<T>(node: ts.Node, test: (node: ts.Node) => T | undefined): T | undefined {
  return test(node) ?? node.forEachChild((child) => find(child, test));
}

function argumentOf(files: ts.SourceFile[], callee: RegExp): ts.Node | undefined {
  const argument = (node: ts.Node): ts.Node | undefined =>
    ts.isCallExpression(node) && callee.test(node.expression.getText())
      ? node.arguments[0]
      : undefined;
  return files.map((file) => find(file, argument)).find(Boolean);
}

function declarationOf(file: ts.SourceFile, name: string): ts.Node | undefined {
  const node = find(file, (node) =>
    (ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node)) &&
    node.name?.getText() === name
      ? node
      : undefined,
  );
  return node && ts.isVariableDeclaration(node) ? node.parent.parent : node;
}

/** Follows property names and array places down from an object literal, as far as they are written out. */
function follow(node: ts.Node, [key, ...rest]: (string | number)[]): ts.Node {
  const value = ts.isPropertyAssignment(node) ? node.initializer : node;
  const next = ts.isArrayLiteralExpression(value)
    ? value.elements[Number(key)]
    : ts.isObjectLiteralExpression(value) &&
      value.properties.find(({ name }) => name?.getText() === key);
  if (next) return follow(next, rest);
  // States that code generates are shown by the code that does it.
  const spread =
    key !== undefined &&
    ts.isObjectLiteralExpression(value) &&
    value.properties.find(ts.isSpreadAssignment);
  return (spread && declarationOf(node.getSourceFile(), spread.expression.getText())) || node;
}

const pathOf = (stateId: string): string[] =>
  stateId
    .split('.')
    .slice(1)
    .flatMap((key) => ['states', key]);

function pathOfArrow({
  source,
  event,
  kind,
  trigger,
  delay,
  branch,
}: Transition): (string | number)[] {
  const [, timer = `${delay}`] = trigger.split(' ');
  const keys = { event: ['on', event], after: ['after', timer], always: ['always'] }[kind];
  return [...pathOf(source), ...keys, branch];
}

/** The page shows a description beside the code. Its lines stay, so that the others keep their numbers. */
const withoutDescriptions = (text: string): string =>
  text
    .replace(/\bdescription:\s+'[^'\n]*',? ?/g, (found) => found.replace(/[^\n]/g, ''))
    .replaceAll('{ }', '{}');

/** `texts` hold the machine's calls of `createMachine` and `setup`, and any of `provide` for its use as a child. */
export function sourceOf(texts: readonly SourceFile[], graph: Graph): Source {
  const files = texts.map(({ name, text }) => parse(withoutDescriptions(text), name));
  const [named, config] = [argumentOf(files, /^setup$/), argumentOf(files, /\bcreateMachine$/)];
  const provided = argumentOf(files, /\.provide$/);
  if (!config) throw new Error(`No file holds the machine ${graph.states[0]?.id}.`);
  const parts: Source['parts'] = {};
  const note = (id: string, node: ts.Node): void => {
    const file = node.getSourceFile();
    const lineOf = (at: number): number => file.getLineAndCharacterOfPosition(at).line;
    const meaning = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node)[0]?.comment);
    const [from, to] = [lineOf(node.getStart()), lineOf(node.end)];
    parts[id] = { file: file.fileName, from, to, ...(meaning && { meaning }) };
  };
  // A name may be followed by its parameter.
  const noteNamed = (kind: 'guard' | 'action', name: string): void => {
    const path = [`${kind}s`, name.replace(/ .*/, '')];
    if (named) note(`${kind} ${name}`, follow(named, path));
    const given = provided && follow(provided, path);
    if (given && ts.isPropertyAssignment(given) && given.name.getText() === name)
      note(`provided ${name}`, given);
  };

  for (const state of graph.states) {
    note(state.id, follow(config, pathOf(state.id)));
    for (const action of [...state.entry, ...state.exit]) noteNamed('action', action);
  }
  for (const arrow of everyTransition(graph)) {
    note(arrow.id, follow(config, pathOfArrow(arrow)));
    if (arrow.guard) noteNamed('guard', arrow.guard);
    for (const action of arrow.actions) noteNamed('action', action);
  }
  const linesOf = (source: ts.SourceFile): string[] => {
    const own = Object.values(parts).filter(({ file }) => file === source.fileName);
    return markUp(source)
      .split('\n')
      .map((html, line) => (own.some(({ from, to }) => from <= line && line <= to) ? html : ''));
  };
  return { lines: Object.fromEntries(files.map((file) => [file.fileName, linesOf(file)])), parts };
}

/** The top-level functions and variables with these names, highlighted. */
export function declarations(text: string, names: string[]): string {
  const found = names.map((name) => {
    const node = declarationOf(parse(text), name);
    if (!node) throw new Error(`The source declares no ${name}.`);
    return node.getText();
  });
  return highlight(found.join('\n'));
}
