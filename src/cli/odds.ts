import { Command } from 'commander';
import type { z } from 'zod';
import type { Reading } from '../../machines/core/game.js';
import { Refusal } from '../../machines/core/refusal.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { answer, type Asking, wholeNumber, withAskingOptions, withRollOptions } from './question.js';

type Questions = typeof import('../tools/design/odds-questions.js');

interface Question<Asked, Answer> {
  asked: z.ZodType<Asked>;
  ask(reading: Reading, asked: NoInfer<Asked>): Answer | Refusal;
  tell(answer: Answer): string;
}

/** The command's arguments and options are the question's fields, by name. */
function asking<Asked, Answer>(
  command: Command,
  questionIn: (questions: Questions) => Question<Asked, Answer>,
): Command {
  const form = command.name();
  const hint = `for a move called "${form}": tablelog odds move ${form}`;
  command.showHelpAfterError(`(${form === 'move' ? 'see tablelog odds --help' : hint})`);
  return withAskingOptions(command).action(async () => {
    const { parse } = await import('../../machines/core/parse.js');
    const { movesOf } = await import('../../machines/games/moves/pack/library.js');
    const question = questionIn(await import('../tools/design/odds-questions.js'));
    const { pack, json, ...options } = command.opts<Asking>();
    const named = command.registeredArguments.map((it, index) => [it.name(), command.args[index]] as const);
    const ask = (reading: Reading): Answer | Refusal => {
      if (form !== 'move' && movesOf(reading).some(({ id }) => id === form))
        console.error(escapeControls(`tablelog: for your move "${form}", ask: tablelog odds move ${form}`));
      const asked = parse(question.asked, { ...Object.fromEntries(named), ...options });
      return asked instanceof Refusal ? asked : question.ask(reading, asked);
    };
    await answer({ pack, json }, ask, (found) => question.tell(found));
  });
}

function rolling(name: string, description: string): Command {
  return withRollOptions(new Command(name).description(description))
    .option('--dice <formula>', "dice in place of the move's own, such as d6+d8")
    .option(
      '--given <values>',
      'what the references in its dice and bands stand for, such as sheet.resources.stress=2',
    );
}

export function oddsCommand(): Command {
  const move = rolling('move', 'a move\'s bands and their costs; the word "move" may be left out')
    .argument('<move>', 'its id')
    .option('--from <n>', 'the first modifier of the curve (default: -3)', wholeNumber)
    .option('--to <n>', 'its last (default: 5)', wholeNumber);
  const clash = new Command('clash')
    .description('the chance to win a clash or a contest')
    .option('--modifier <n>', 'all that you add to your d20 (default: 0)', wholeNumber)
    .option('--against <n>', 'all that the other side adds (default: 0)', wholeNumber)
    .option('--wins-ties', 'you win ties')
    .option('--against-wins-ties', 'the other side wins ties');
  const attunement = new Command('attunement')
    .description('the chance of each Attunement result')
    .requiredOption('--spellcaster <x>', 'the X of Spellcaster X', wholeNumber)
    .option('--pool <n>', 'the Essence held before the roll (default: 0)', wholeNumber);
  const draw = new Command('draw')
    .description('the chance that a draw from a Mana Deck pays a cost')
    .requiredOption('--deck <list>', 'such as "4 Swamp, 6 Forest"')
    .requiredOption('--cost <cost>', 'such as 1BB')
    .requiredOption('--cards <n>', 'how many are drawn', wholeNumber)
    .option('--x <n>', 'what X stands for in the cost', wholeNumber);
  const mastery = rolling('mastery', 'the expected attempts to master a spell')
    .argument('[move]', 'the move that is made each time (default: shape-the-matrix)')
    .option('--segments <n>', 'marked on the Spell Clock already', wholeNumber);
  const project = rolling('project', 'the expected attempts to finish a project')
    .argument('[move]', 'the move that is made each time (default: craft-an-item)')
    .requiredOption('--complexity <n>', "the project's Complexity", wholeNumber)
    .option('--progress <n>', 'made already', wholeNumber);

  return new Command('odds')
    .description('work out exact odds: of a move, a clash, Attunement, a draw, Mastery or a project')
    .usage('<move> [options]\n       tablelog odds <command> [options]')
    .helpCommand(false)
    .addHelpText(
      'after',
      '\nEach takes --pack and --json. For the rest: tablelog odds move --help, and so on.',
    )
    .addCommand(
      asking(move, (questions) => questions.move),
      { isDefault: true },
    )
    .addCommand(asking(clash, (questions) => questions.clash))
    .addCommand(asking(attunement, (questions) => questions.attunement))
    .addCommand(asking(draw, (questions) => questions.draw))
    .addCommand(asking(mastery, (questions) => questions.mastery))
    .addCommand(asking(project, (questions) => questions.project));
}
