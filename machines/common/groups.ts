// Headings for actions that belong to no one game.
export const CAMPAIGN = 'Campaign';
export const CHARACTERS = 'Characters';
export const CLOCKS = 'Clocks';
export const DOWNTIME = 'Downtime';
export const RULINGS = 'Rulings';
export const SHEETS = 'Sheets';
export const STORY = 'Story';
