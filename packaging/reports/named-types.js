import ts from 'typescript';

const NAMED = ts.SymbolFlags.Class | ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;

const isOurs = ({ declarations = [] }) =>
  declarations.some((node) => !node.getSourceFile().fileName.includes('/node_modules/'));

function partsOf(checker, type) {
  const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  const symbols = [
    ...type.getProperties().filter(isOurs),
    ...signatures.flatMap(({ parameters }) => parameters),
  ];
  return [
    ...(type.isUnionOrIntersection() ? type.types : []),
    ...(type.aliasTypeArguments ?? []),
    ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
    ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ...signatures.map((signature) => signature.getReturnType()),
    ...symbols.map((symbol) => checker.getTypeOfSymbol(symbol)),
  ];
}

/** Our own named types that these symbols mention, however deep. Exported or not, they are promised. */
export function namedTypesBehind(checker, symbols) {
  const types = new Set(
    symbols.flatMap((symbol) => [
      checker.getDeclaredTypeOfSymbol(symbol),
      checker.getTypeOfSymbol(symbol),
    ]),
  );
  for (const type of types) for (const part of partsOf(checker, type)) types.add(part);
  const named = [...types]
    .map((type) => type.aliasSymbol ?? type.symbol)
    .filter((symbol) => symbol?.flags & NAMED && isOurs(symbol));
  return [...new Set(named)];
}
