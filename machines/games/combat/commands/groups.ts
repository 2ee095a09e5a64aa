export const FIGHT = 'Fight';
export const DECLARING = 'Declare';
export const PASSING_OR_REPEATING = 'Pass or repeat';
export const ASSESSING = 'Assess';
export const RESOLVING = 'Resolve';
export const REACTING = 'React';
export const RETHINKING = 'Change of plan';
export const CALLING = 'Call or begin';
export { RULINGS } from '../../../common/groups.js';
