export const MOVES = 'Moves';
export const UNDER_WAY = 'Move under way';
