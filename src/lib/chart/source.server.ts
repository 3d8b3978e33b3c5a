import ts from 'typescript';
import type { Graph, Transition } from './graph';

/** A file as highlighted lines, and where each part of the chart is written in it. */
export interface Source {
  /** From the repository's root. */
  readonly file: string;
  readonly lines: string[];
  /** By the part's id. Lines count from 0, and `to` is the last. */
  readonly parts: Record<string, { from: number; to: number; meaning?: string }>;
}

const parse = (text: string): ts.SourceFile =>
  ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest, true);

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

function argumentOf(file: ts.SourceFile, callee: RegExp): ts.Node | undefined {
  return find(file, (node) =>
    ts.isCallExpression(node) && callee.test(node.expression.getText())
      ? node.arguments[0]
      : undefined,
  );
}

/** Follows property names and array places down from an object literal. */
function follow(start: ts.Node | undefined, path: (string | number)[]): ts.Node {
  const found = path.reduce<ts.Node | undefined>((node, key) => {
    const value = node && ts.isPropertyAssignment(node) ? node.initializer : node;
    if (typeof key === 'number')
      return value && ts.isArrayLiteralExpression(value) ? value.elements[key] : node;
    return value && ts.isObjectLiteralExpression(value)
      ? value.properties.find(({ name }) => name?.getText() === key)
      : undefined;
  }, start);
  if (!found) throw new Error(`The machine's source has no ${path.join('.')}.`);
  return found;
}

const pathOf = (stateId: string): string[] =>
  stateId
    .split('.')
    .slice(1)
    .flatMap((key) => ['states', key]);

function pathOfArrow(graph: Graph, arrow: Transition): (string | number)[] {
  const { source, event, kind, trigger } = arrow;
  const branch = graph.transitions
    .filter((other) => other.source === source && other.event === event)
    .indexOf(arrow);
  const keys = { event: ['on', event], after: trigger.split(' '), always: ['always'] }[kind];
  return [...pathOf(source), ...keys, branch];
}

export function sourceOf(name: string, text: string, graph: Graph): Source {
  const file = parse(text);
  const [named, config] = [argumentOf(file, /^setup$/), argumentOf(file, /\.createMachine$/)];
  const lineOf = (at: number): number => file.getLineAndCharacterOfPosition(at).line;
  const parts: Source['parts'] = {};
  const note = (id: string, node: ts.Node): void => {
    const meaning = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node)[0]?.comment);
    parts[id] = {
      from: lineOf(node.getStart()),
      to: lineOf(node.end),
      ...(meaning && { meaning }),
    };
  };
  const noteActions = (actions: string[]): void =>
    actions.forEach((name) => note(`action ${name}`, follow(named, ['actions', name])));

  for (const state of graph.states) {
    note(state.id, follow(config, pathOf(state.id)));
    noteActions(state.entry);
  }
  for (const arrow of graph.transitions) {
    note(arrow.id, follow(config, pathOfArrow(graph, arrow)));
    if (arrow.guard) note(`guard ${arrow.guard}`, follow(named, ['guards', arrow.guard]));
    noteActions(arrow.actions);
  }
  const shown = (line: number): boolean =>
    Object.values(parts).some(({ from, to }) => from <= line && line <= to);
  return {
    file: name,
    lines: markUp(file)
      .split('\n')
      .map((html, line) => (shown(line) ? html : '')),
    parts,
  };
}

/** The top-level functions and variables with these names, highlighted. */
export function declarations(text: string, names: string[]): string {
  const found = names.map((name) => {
    const node = find(parse(text), (node) =>
      (ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node)) &&
      node.name?.getText() === name
        ? node
        : undefined,
    );
    if (!node) throw new Error(`The source declares no ${name}.`);
    return (ts.isVariableDeclaration(node) ? node.parent.parent : node).getText();
  });
  return highlight(found.join('\n'));
}
