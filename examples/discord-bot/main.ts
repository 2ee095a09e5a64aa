// A Discord front end that names no move and no rule, and keeps no state. docs/front-ends/discord.md has the set-up.
import { z } from 'zod';
import { startBot } from './server.js';

const environmentSchema = z.object({
  DISCORD_APPLICATION_ID: z.string(),
  DISCORD_PUBLIC_KEY: z.hex().length(64),
  DISCORD_TOKEN: z.string(),
  TABLELOG_URL: z.url().default('http://127.0.0.1:4280'),
  TABLELOG_APP_TOKEN: z.string(),
  BOT_SECRET: z.string().min(16),
  BOT_URL: z.url().optional(),
  BOT_PORT: z.coerce.number().default(4281),
});

const { data: env, error } = environmentSchema.safeParse(process.env);
if (error) {
  console.error(
    `These settings are missing or wrong: ${error.issues.map(({ path }) => path.join()).join(', ')}.`,
  );
  process.exit(1);
}
const { url } = await startBot({
  discord: { id: env.DISCORD_APPLICATION_ID, publicKey: env.DISCORD_PUBLIC_KEY, token: env.DISCORD_TOKEN },
  tablelog: { url: env.TABLELOG_URL, appToken: env.TABLELOG_APP_TOKEN },
  secret: env.BOT_SECRET,
  url: env.BOT_URL,
  port: env.BOT_PORT,
});
console.log(`Ready. Have Discord send its interactions to ${url}/discord, through HTTPS.`);
