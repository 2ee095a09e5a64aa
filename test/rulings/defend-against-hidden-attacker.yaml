title: A Defend meets the arrow of a hidden archer, with no combat.begin
campaign: { name: A case, dice: table }
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 2 } }
  - do: { type: character.add, id: archer, name: Archer, side: opposition, hidden: true }
  - do: { type: combat.start, flow: f, combatants: [kael, archer] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: arrow,
        character: archer,
        text: Shoot,
        complexity: 1,
        targets: [kael],
        effects: [{ type: damage, amount: 4 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - as: kael
    do:
      {
        type: combat.react,
        flow: f,
        intent: guard,
        character: kael,
        trigger: A bowstring,
        text: Raise the shield,
      }
  - do: { type: combat.allow, flow: f, intent: guard }
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: defend, attribute: physical, intent: guard }
  - as: kael
    do: { type: move.roll, flow: m, dice: [6, 6] }
  - as: kael
    do: { type: move.choose, flow: m, options: [halve-damage] }
  - do: { type: combat.resolve, flow: f, intent: arrow }
    expect: { characters.kael.wounds: 2 }
