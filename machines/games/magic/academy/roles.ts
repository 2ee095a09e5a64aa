import { defineSheetPart, PARTY, type Sheet } from '../../../core/sheet.js';

export const ACADEMY_ROLES = ['student', 'caster'];

export const atTheAcademy = ({ roles }: Sheet): boolean => ACADEMY_ROLES.some((role) => roles.includes(role));

/** A party character is a Student and a Caster, unless the sheet says otherwise or is another game's. */
export const rolesPart = defineSheetPart({
  entry: {},
  kept: {},
  blank: ({ side, standsAlone }) => (side === PARTY && !standsAlone ? { roles: ACADEMY_ROLES } : {}),
  enter: (sheet) => sheet,
});
