import ts from 'typescript';

const ENTRY = 'src/client/index.ts';

/** What `tablelog/client` exports, with the public members of its classes and interfaces. Types count too. */
export function clientSurface(): string[] {
  // Only names are wanted, so the standard library need not be read.
  const program = ts.createProgram([ENTRY], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(ENTRY)!)!;
  const values = new Set(checker.getTypeOfSymbol(entry).getProperties());

  return checker.getExportsOfModule(entry).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const isValue = values.has(exported) && !exported.declarations?.some(ts.isTypeOnlyExportDeclaration);
    return [
      exported.name,
      ...(isValue ? [`${exported.name} as a value`] : []),
      ...members.filter(isPublic).map(({ name }) => `${exported.name}.${name}`),
    ];
  });
}

function isPublic({ name, valueDeclaration }: ts.Symbol) {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !name.startsWith('#') && !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier);
}
