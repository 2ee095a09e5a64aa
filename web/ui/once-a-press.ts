import type { MouseEvent } from 'react';

/** For a button that acts at once and stays where it is: the second half of a double click does nothing. */
export const onceAPress =
  (act: () => void) =>
  (event: MouseEvent): void => {
    event.preventDefault();
    if (event.detail <= 1) act();
  };
