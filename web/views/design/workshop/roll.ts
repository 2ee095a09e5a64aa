export interface Roll {
  modifier: number;
  advantage: boolean;
  disadvantage: boolean;
}

export const PLAIN_ROLL: Roll = { modifier: 0, advantage: false, disadvantage: false };

/** The span of the curve that the server gives with a move's odds. */
export const MODIFIERS = { min: -3, max: 5 };
