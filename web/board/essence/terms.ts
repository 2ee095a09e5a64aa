export const TERMS = {
  pool: 'Essence',
  commandRange: 'Command Range',
  commandAbility: 'Command Ability',
  uniqueAction: 'Unique Action',
  commandPhase: 'Command Phase',
  character: 'Character role',
};
