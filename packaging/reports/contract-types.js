import { basename, join } from 'node:path';
import {
  AnnotatedType,
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  StringType,
} from 'ts-json-schema-generator';
import ts from 'typescript';
import * as exported from '../../packages/api-client/src/index';
import * as office from '../../packages/api-client/src/office/index';
import { PARTNER_CALLS } from '../../packages/api-client/src/partner/contract';
import { root } from '../../scripts/run.js';

const contract = { ...exported, ...office };

const PACKAGE = join(root, 'packages/api-client');

const CONFIG = {
  ...DEFAULT_CONFIG,
  tsconfig: join(PACKAGE, 'tsconfig.json'),
  skipTypeCheck: true,
  encodeRefs: false,
};

const FILES = {
  supportsNode: (node) => ts.isTypeReferenceNode(node) && /^(?:File|Blob)$/.test(node.getText()),
  createType: () => new AnnotatedType(new StringType(), { format: 'binary' }, false),
};

/** `Page<Member>` cannot name a component. */
const nameOf = (type) => type.replace('<', 'Of').replace(/\W/g, '');

/** From draft 7 to OpenAPI 3.1. Objects are left open, so that a new field breaks no client. */
function modernise(key, value) {
  if (key === '$ref') return `#/components/schemas/${nameOf(value.replace('#/definitions/', ''))}`;
  if (key === 'additionalProperties' && value === false) return undefined;
  if (!Array.isArray(value?.items)) return value;
  const { items, ...tuple } = value;
  return { ...tuple, prefixItems: items };
}

/** The types and doc comments of every call, by its first path, and the named types that they use. */
export function contractTypes() {
  const program = createProgram(CONFIG);
  const checker = program.getTypeChecker();
  let parser;
  // The parser that it returns would take the name off the outermost type, or invent one.
  createParser(program, CONFIG, (inner) => (parser = inner.addNodeParser(FILES)));
  const generator = new SchemaGenerator(program, parser, createFormatter(CONFIG), CONFIG);
  const named = new Map();

  function schemaOf(node) {
    const made = { ...generator.createSchemaFromNodes([node]), $schema: undefined };
    const { definitions, ...schema } = JSON.parse(JSON.stringify(made, modernise));
    for (const [type, definition] of Object.entries(definitions)) {
      const name = nameOf(type);
      if (named.has(name) && JSON.stringify(named.get(name)) !== JSON.stringify(definition))
        throw new Error(`The contract has two types named ${name}.`);
      named.set(name, definition);
    }
    return schema;
  }

  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(PACKAGE, file))))
      .map(resolve);
  const typeArgumentsOf = ({ typeArguments, typeName }) =>
    typeArguments ??
    typeArgumentsOf(resolve(checker.getSymbolAtLocation(typeName)).declarations[0].type);

  function describe(symbol) {
    const { type, initializer } = symbol.valueDeclaration;
    const [input, reply] = typeArgumentsOf(type ?? initializer);
    return {
      name: symbol.name,
      file: basename(symbol.valueDeclaration.getSourceFile().fileName, '.ts'),
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)) || undefined,
      input: schemaOf(input),
      reply: schemaOf(reply),
    };
  }

  const published = [...exportsOf('src/index.ts'), ...exportsOf('src/office/index.ts')];
  const partner = exportsOf('src/partner/contract.ts');
  const find = (name) => [...published, ...partner].find((symbol) => symbol.name === name);
  const sorted = (entries) => Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  const calls = [
    ...published
      .filter(({ name }) => contract[name]?.paths)
      .map((call) => [
        `${contract[call.name].method} ${contract[call.name].paths[0]}`,
        describe(call),
      ]),
    ...checker
      .getTypeOfSymbol(find('PARTNER_CALLS'))
      .getProperties()
      .map((call) => [
        `${PARTNER_CALLS[call.name].method} ${PARTNER_CALLS[call.name].path}`,
        describe(call),
      ]),
  ];
  for (const name of ['PathProblem', 'PartnerProblem', 'WebhookEvent'])
    schemaOf(find(name).declarations[0]);
  return { calls: sorted(calls), schemas: sorted([...named]) };
}
