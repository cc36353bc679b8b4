// An esbuild plugin that leaves out what the two parser packages import but, with our options, never run. That is over
// half of them, and a page would load it all. Every bundle uses it, so the tests of the command cover it too.
import { dirname } from "node:path";

const LEFT_OUT = 'function leftOut() { throw new Error("scripts/slim-parsers.mjs has left this code out"); }';

/** What stands in for each module. The options are set in xml.ts and lexer.ts, in src/language/syntax. */
const STAND_INS = {
  // `safeMode` and `skipValidations`: the lexer does not analyse its patterns.
  "@chevrotain/regexp-to-ast/lib/src/api.js": "export { leftOut as RegExpParser, leftOut as BaseRegExpVisitor };",
  "chevrotain/lib/src/scan/reg_exp_parser.js":
    "export { leftOut as getRegExpAst }; export function clearRegExpParserCache() {}",
  "chevrotain/lib/src/scan/reg_exp.js": `export { leftOut as canMatchCharCode, leftOut as getOptimizedStartCodesIndices };
    export const failedOptimizationPrefixMsg = "";`,
  // @rgrove/parse-xml has checked the text, and its DOCTYPE is blanked.
  "fast-xml-parser/src/validator.js": "export { leftOut as validate };",
  "fast-xml-parser/src/xmlparser/DocTypeReader.js":
    "export default class { setXmlVersion() {} readDocType = leftOut; }",
  // `preserveOrder`: the tree is not rearranged.
  "fast-xml-parser/src/xmlparser/node2json.js": "export default leftOut;",
  // There are no `stopNodes`.
  "path-expression-matcher/src/Expression.js": "export default leftOut;",
  "path-expression-matcher/src/ExpressionSet.js": "export default class { size = 0; add = leftOut; seal() {} }",
  // `parseTagValue` is off: all values stay text.
  "strnum/strnum.js": "export default leftOut;",
  // It vets entities for the parser's own decoder, which `entityDecoder` replaces.
  "is-unsafe/src/index.js": "export { leftOut as isUnsafe }; export const HTML = [], XML = [];",
};

export const slimParsers = {
  name: "slim-parsers",
  setup({ onResolve, onLoad, resolve }) {
    // The same functions in half the size.
    onResolve({ filter: /^lodash-es$/ }, ({ kind }) => resolve("es-toolkit/compat", { kind, resolveDir: "." }));
    // Its main file is CommonJS, which cannot be minified across modules.
    onResolve({ filter: /^@rgrove\/parse-xml$/ }, ({ path, kind }) =>
      resolve(`${path}/src/index.ts`, { kind, resolveDir: "." }),
    );
    // Chevrotain does not declare that it has no side effects, so its lexer would bring its parser along.
    onResolve({ filter: /^(\.|@chevrotain\/)/ }, async ({ path, importer, kind, pluginData }) => {
      if (pluginData || !/node_modules[\\/]chevrotain[\\/]/.test(importer)) return undefined;
      const found = await resolve(path, { kind, resolveDir: dirname(importer), pluginData: "resolving" });
      return { ...found, sideEffects: false };
    });
    onLoad({ filter: /node_modules/ }, ({ path }) => {
      const standIn = STAND_INS[path.replaceAll("\\", "/").split("node_modules/").at(-1)];
      return standIn && { contents: `${LEFT_OUT}\n${standIn}` };
    });
  },
};
