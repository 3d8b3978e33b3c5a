import { dirname, relative, resolve, sep } from 'node:path';

const LIB = resolve(import.meta.dirname, '../lib');

/**
 * An ESLint rule that holds the directions of imports within src/lib. It judges the file that an
 * import leads to, however the path is written.
 * @param {Record<string, string[]>} mayImport Each folder, and the only others that it may import.
 * @returns {import('eslint').Rule.RuleModule}
 */
export function importDirections(mayImport) {
  /** @param {string} file */
  function folderOf(file) {
    const path = relative(LIB, file).replaceAll(sep, '/');
    return Object.keys(mayImport).findLast((folder) => path.startsWith(`${folder}/`)) ?? '';
  }

  return {
    create: ({ filename, report }) => ({
      /** @param {import('estree').Literal} node */
      'Literal.source'(node) {
        const path = String(node.value).replace(/^\$lib(?=\/)/, () => LIB);
        if (!path.startsWith('.') && !path.startsWith(LIB)) return;
        const [from, to] = [filename, resolve(dirname(filename), path)].map(folderOf);
        const allowed = mayImport[from ?? ''] ?? [];
        if (to && [from, ...allowed].includes(to)) return;
        const message = from
          ? `${from} may import ${allowed.join(', ') || 'no other folder'}.`
          : 'Name this folder in eslint.config.js.';
        report({ node, message });
      },
    }),
  };
}
