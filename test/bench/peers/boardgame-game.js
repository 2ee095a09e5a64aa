// The least that boardgame.io can do with a state like Tablelog's: a move that changes one number. It lists no moves.
export const game = {
  name: 'table',
  setup: (_context, state) => state,
  disableUndo: true,
  turn: { activePlayers: { all: 'playing' } },
  moves: {
    wound: {
      // Only the server makes it, so a client's state moves on when the server's does.
      client: false,
      move({ G }, character) {
        G.characters[character].wounds++;
      },
    },
  },
};
