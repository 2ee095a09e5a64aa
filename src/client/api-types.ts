// Generated from the OpenAPI document by `npm run generate:client`. Do not edit.

export interface paths {
    "/v1/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the campaigns, oldest first */
        get: operations["listCampaigns"];
        put?: never;
        /** Start a campaign, and get the GM's token */
        post: operations["createCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a campaign and its log, for good */
        delete: operations["deleteCampaign"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole log as this seat may see it, with all that an audit needs */
        get: operations["exportCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a new campaign from an export, and get the GM's token */
        post: operations["importCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a new campaign from a moment of this one, and get its GM's token (GM) */
        post: operations["forkCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seats (GM) */
        get: operations["listSeats"];
        put?: never;
        /** Add a seat (GM) */
        post: operations["addSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a seat, and end its token (GM) */
        delete: operations["removeSeat"];
        options?: never;
        head?: never;
        /** Change a seat's name or characters (GM) */
        patch: operations["changeSeat"];
        trace?: never;
    };
    "/v1/campaigns/{campaign}/seats/{seat}/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a seat a new token, and end its old one (GM) */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/seat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seat that this token holds */
        get: operations["getOwnSeat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/gm-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace a GM's lost token */
        post: operations["replaceGmToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Do something at the table */
        post: operations["sendCommand"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/actions/{action}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One action, with its schema and an example, or its needs */
        get: operations["getAction"];
        put?: never;
        /** Take an action, with values for its needs */
        post: operations["takeAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/dry-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask whether a command would be accepted, and what it would roll */
        post: operations["dryRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The table as this seat sees it, now or earlier */
        get: operations["getState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/characters/{character}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet, as character.add takes it in any campaign */
        get: operations["getCharacter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What this seat can do now */
        get: operations["listActions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/unavailable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What this seat cannot do now, and why */
        get: operations["listUnavailable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The log as this seat sees it, from a cursor and on into live play */
        get: operations["streamEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the log, as this seat sees it */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The play sessions, the open one last */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The story, a command at a time, as this seat saw it */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/why": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events that made a value on a sheet, or a clock, what it is */
        get: operations["getWhy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/recap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A session in full or in brief, to paste into a chat or notes */
        get: operations["getRecap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Audit this seat's export on the server */
        get: operations["auditCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/machines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The moves, and the other machines */
        get: operations["listMachines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/machines/{machine}/diagram": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw the machine that runs */
        get: operations["getDiagram"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/machines/{machine}/paths": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways through a machine */
        get: operations["getPaths"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/machines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The moves, and the other machines */
        get: operations["listCampaignMachines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/machines/{machine}/diagram": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw the machine that runs */
        get: operations["getCampaignDiagram"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/machines/{machine}/paths": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways through a machine */
        get: operations["getCampaignPaths"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/moves/{move}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance and the cost of a move's bands */
        get: operations["getOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/clash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance to win a clash */
        get: operations["getClashOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/attunement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance of each result of an Attunement */
        get: operations["getAttunementOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance to draw a cost from a deck */
        get: operations["getDrawOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/mastery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The casts expected to master a spell */
        get: operations["getMasteryOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The attempts expected to finish a project */
        get: operations["getProjectOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/moves/{move}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance and the cost of a move's bands */
        get: operations["getCampaignOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/odds/clash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance to win a clash */
        get: operations["getCampaignClashOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/odds/attunement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance of each result of an Attunement */
        get: operations["getCampaignAttunementOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/odds/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chance to draw a cost from a deck */
        get: operations["getCampaignDrawOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/odds/mastery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The casts expected to master a spell */
        get: operations["getCampaignMasteryOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/odds/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The attempts expected to finish a project */
        get: operations["getCampaignProjectOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The packs in play, in order */
        get: operations["listPacks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs/{pack}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A pack, or one move of it, as YAML to start from */
        get: operations["getPack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lint a pack, and draw one of its moves */
        post: operations["previewPack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs/hints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What can be written at a place in a pack, and what the word there means */
        post: operations["getPackHints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The packs in play, in order */
        get: operations["listCampaignPacks"];
        put?: never;
        /** Play with a pack from a file (GM) */
        post: operations["installPack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/packs/{pack}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A pack, or one move of it, as YAML to start from */
        get: operations["getCampaignPack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/packs/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lint a pack, and draw one of its moves */
        post: operations["previewCampaignPack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/packs/hints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What can be written at a place in a pack, and what the word there means */
        post: operations["getCampaignPackHints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/pack.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The pack format, as JSON Schema */
        get: operations["getPackSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have bots play a move or a scenario many times */
        post: operations["simulate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How often each machine was played */
        get: operations["listUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/usage/{machine}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A machine's real play, beside what was expected */
        get: operations["getUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{campaign}/usage/{machine}/diagram": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A machine's real play, laid over its diagram */
        get: operations["getUsageDiagram"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The process answers */
        get: operations["checkLive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The database answers too */
        get: operations["checkReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This instance's metrics, for Prometheus */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description A campaign to start.
         * @example {
         *       "name": "The academy gate",
         *       "dice": "table"
         *     }
         */
        NewCampaign: {
            name: string;
            /**
             * @description `server` rolls everything; with `table`, commands may bring real dice.
             * @enum {string}
             */
            dice?: "server" | "table";
            settings?: {
                /** Players edit their own sheets */
                playersEditSheets?: boolean;
                /** The GM checks every move */
                gmChecksEveryMove?: boolean;
                /** @enum {string} */
                advantage?: "keepBest" | "rollTwice";
                timeSlotsPerDay?: number;
                /** @enum {string} */
                manaOverflow?: "wound" | "refuse";
                /** @enum {string} */
                incantationLimit?: "spell" | "caster";
                /** @enum {string} */
                manaDraw?: "full" | "topUp";
                manaRefill?: number;
            };
            /** @description Packs to play with on top of the built-in ones. An id names a built-in pack. */
            packs?: (string | {
                [key: string]: unknown;
            })[];
            /** @description With false, only `packs` are played. */
            builtInPacks?: boolean;
        };
        /**
         * @description A campaign or a seat, and the token that opens it.
         * @example {
         *       "id": "player-5d41402abc4b",
         *       "token": "tl_…"
         *     }
         */
        Grant: {
            id: string;
            /** @description Only its hash is kept, so it is shown again only to a repeat with the same key. */
            token: string;
        };
        /**
         * @description Why a request was refused (RFC 9457). Branch on `code`, and show `detail`.
         * @example {
         *       "type": "about:blank",
         *       "title": "Forbidden",
         *       "status": 403,
         *       "code": "forbidden",
         *       "detail": "Only a GM can send gm.apply."
         *     }
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @enum {string} */
            code: "invalid" | "unauthenticated" | "forbidden" | "not-found" | "not-now" | "stale" | "too-large" | "against-rules" | "key-reused" | "rate-limited" | "internal" | "unavailable";
            /** @description Why, and what would work. */
            detail: string;
        };
        /**
         * @description A place at the table.
         * @example {
         *       "name": "Ada's player",
         *       "role": "player",
         *       "characters": [
         *         "ada"
         *       ]
         *     }
         */
        NewSeat: {
            name: string;
            /** @enum {string} */
            role: "gm" | "player" | "spectator";
            characters?: string[];
        };
        /** @description Something to do at the table. */
        Command: components["schemas"]["SceneEndCommand"] | components["schemas"]["QuestEndCommand"] | components["schemas"]["DayEndCommand"] | components["schemas"]["SessionEndCommand"] | components["schemas"]["AttackRuleCommand"] | components["schemas"]["ClockAddCommand"] | components["schemas"]["ClockTickCommand"] | components["schemas"]["ClockRevealCommand"] | components["schemas"]["ClockRemoveCommand"] | components["schemas"]["MoveDeclareCommand"] | components["schemas"]["MoveCheckCommand"] | components["schemas"]["MoveProceedCommand"] | components["schemas"]["MoveReviseCommand"] | components["schemas"]["MoveWithdrawCommand"] | components["schemas"]["MoveJoinCommand"] | components["schemas"]["MoveLeaveCommand"] | components["schemas"]["MoveAmendCommand"] | components["schemas"]["MoveRollCommand"] | components["schemas"]["MoveOfferCommand"] | components["schemas"]["MoveChooseCommand"] | components["schemas"]["MoveNarrateCommand"] | components["schemas"]["MoveCancelCommand"] | components["schemas"]["DowntimeStartCommand"] | components["schemas"]["DowntimeEndCommand"] | components["schemas"]["GlyphStabilizeCommand"] | components["schemas"]["ItemUseCommand"] | components["schemas"]["ItemGiveCommand"] | components["schemas"]["CharacterRestCommand"] | components["schemas"]["CombatStartCommand"] | components["schemas"]["CombatAddCommand"] | components["schemas"]["CombatRemoveCommand"] | components["schemas"]["CombatAdvanceCommand"] | components["schemas"]["CombatEndCommand"] | components["schemas"]["CombatDeclareCommand"] | components["schemas"]["CombatRepeatCommand"] | components["schemas"]["CombatPassCommand"] | components["schemas"]["CombatReviseCommand"] | components["schemas"]["CombatPivotCommand"] | components["schemas"]["CombatWithdrawCommand"] | components["schemas"]["CombatRevealCommand"] | components["schemas"]["CombatAssessCommand"] | components["schemas"]["CombatCommitCommand"] | components["schemas"]["CombatOrderCommand"] | components["schemas"]["CombatBeginCommand"] | components["schemas"]["CombatResolveCommand"] | components["schemas"]["CombatRevisitCommand"] | components["schemas"]["CombatClashCommand"] | components["schemas"]["CombatContestCommand"] | components["schemas"]["CombatRollCommand"] | components["schemas"]["CombatBreakTieCommand"] | components["schemas"]["CombatReactCommand"] | components["schemas"]["CombatAllowCommand"] | components["schemas"]["CombatDenyCommand"] | components["schemas"]["CombatCallCommand"] | components["schemas"]["CombatActCommand"] | components["schemas"]["CombatAssignCommand"] | components["schemas"]["CombatSustainCommand"] | components["schemas"]["CombatUpkeepCommand"] | components["schemas"]["CombatReleaseCommand"] | components["schemas"]["EssenceStartCommand"] | components["schemas"]["EssenceAddCommand"] | components["schemas"]["EssenceRemoveCommand"] | components["schemas"]["EssenceEndCommand"] | components["schemas"]["EssenceAttuneCommand"] | components["schemas"]["EssenceCommandCommand"] | components["schemas"]["EssenceCastCommand"] | components["schemas"]["EssenceAdvanceCommand"] | components["schemas"]["EssenceActivateCommand"] | components["schemas"]["EssenceBeginActionCommand"] | components["schemas"]["EssenceEndActionCommand"] | components["schemas"]["EssenceEndActivationCommand"] | components["schemas"]["EssenceGrantCommand"] | components["schemas"]["EssenceBreakCommand"] | components["schemas"]["ManaDrawCommand"] | components["schemas"]["ManaKeepCommand"] | components["schemas"]["ManaReturnCommand"] | components["schemas"]["ManaReleaseCommand"] | components["schemas"]["ManaCastCommand"] | components["schemas"]["ManaLearnCommand"] | components["schemas"]["ManaSacrificeCommand"] | components["schemas"]["ManaTapCommand"] | components["schemas"]["ManaDestroyCommand"] | components["schemas"]["ManaTransferCommand"] | components["schemas"]["ManaSetPlaceCommand"] | components["schemas"]["ManaWaxCommand"] | components["schemas"]["ManaWaneCommand"] | components["schemas"]["ManaEndRoundCommand"] | components["schemas"]["ManaSenseCommand"] | components["schemas"]["HistoryRewindCommand"] | components["schemas"]["HistoryUndoCommand"] | components["schemas"]["HistoryRedoCommand"] | components["schemas"]["HistoryEraseCommand"] | components["schemas"]["CampaignConfigureCommand"] | components["schemas"]["PackInstallCommand"] | components["schemas"]["PackRemoveCommand"] | components["schemas"]["CharacterAddCommand"] | components["schemas"]["CharacterChangeCommand"] | components["schemas"]["CharacterRemoveCommand"] | components["schemas"]["CharacterProposeCommand"] | components["schemas"]["CharacterWithdrawCommand"] | components["schemas"]["CharacterApproveCommand"] | components["schemas"]["CharacterDeclineCommand"] | components["schemas"]["NoteAddCommand"] | components["schemas"]["GmApplyCommand"] | components["schemas"]["DiceRollCommand"];
        /**
         * scene.end
         * @description End the scene, and whatever lasts until then.
         * @example {
         *       "type": "scene.end"
         *     }
         */
        SceneEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scene.end";
            /** @description The title of the one that ends. */
            title?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * @description Your own short notes, such as a chat user. The log keeps them with the command.
         * @example {
         *       "message": "m-1041"
         *     }
         */
        Meta: {
            [key: string]: string | number | boolean;
        };
        /**
         * quest.end
         * @description End the quest, and whatever lasts until then.
         * @example {
         *       "type": "quest.end"
         *     }
         */
        QuestEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "quest.end";
            /** @description The title of the one that ends. */
            title?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * day.end
         * @description End the day. What lasted for it ends, and what is daily comes back.
         * @example {
         *       "type": "day.end"
         *     }
         */
        DayEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "day.end";
            /** @description The title of the one that ends. */
            title?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * session.end
         * @description End the play session, reveal its dice's seed, and open the next.
         * @example {
         *       "type": "session.end",
         *       "title": "The gate"
         *     }
         */
        SessionEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session.end";
            /** @description The title of the one that ends. */
            title?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * attack.rule
         * @description Say what a hit or a used item does, if it had no effects. A spell or an item remembers the answer.
         * @example {
         *       "type": "attack.rule",
         *       "attack": "hit-95",
         *       "effects": [
         *         {
         *           "type": "damage",
         *           "amount": 1
         *         }
         *       ]
         *     }
         */
        AttackRuleCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.rule";
            /** @description One of `state.unruled`. */
            attack: string;
            /**
             * What it does
             * @description Without a `to`, they land on each target. An empty list says that it does nothing more.
             */
            effects: components["schemas"]["Effect"][];
            /** @description By default, whom it was aimed at. */
            targets?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /** @description Something that holds or does not, when an effect would land. */
        Condition: string | (string | unknown[] | ({
            type: string;
        } & {
            [key: string]: unknown;
        }) | {
            any: components["schemas"]["Condition"][];
        } | {
            not: components["schemas"]["Condition"];
        })[] | ({
            type: string;
        } & {
            [key: string]: unknown;
        }) | {
            any: components["schemas"]["Condition"][];
        } | {
            not: components["schemas"]["Condition"];
        };
        /**
         * clock.add
         * @description Start a clock, for a danger that nears or a task that takes a while.
         * @example {
         *       "type": "clock.add",
         *       "name": "The flood",
         *       "segments": 6,
         *       "secret": true
         *     }
         */
        ClockAddCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.add";
            /** @description By default, an id is made from the name. */
            id?: string;
            name: string;
            /** @description How many ticks fill it. */
            segments: number;
            /** @description Only GMs know of it, until it is revealed. */
            secret?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * clock.tick
         * @description Fill segments of a clock, or empty them.
         * @example {
         *       "type": "clock.tick",
         *       "clock": "alarm",
         *       "by": 2
         *     }
         */
        ClockTickCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.tick";
            clock: string;
            /**
             * Segments
             * @description A negative number turns it back. Default: `1`.
             */
            by?: number;
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * clock.reveal
         * @description Show a secret clock to the table, as it now stands.
         * @example {
         *       "type": "clock.reveal",
         *       "clock": "the-flood"
         *     }
         */
        ClockRevealCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.reveal";
            clock: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * clock.remove
         * @description Put a clock away, whether or not it is full.
         * @example {
         *       "type": "clock.remove",
         *       "clock": "alarm"
         *     }
         */
        ClockRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.remove";
            clock: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.declare
         * @description Begin a move for a character.
         * @example {
         *       "type": "move.declare",
         *       "flow": "push",
         *       "character": "ada",
         *       "move": "shape-the-matrix",
         *       "attribute": "finesse",
         *       "target": "ghoul",
         *       "declaration": {
         *         "intent": "Throw it back",
         *         "school": "projection",
         *         "glyphs": [
         *           "stoss"
         *         ],
         *         "scale": {
         *           "effect": "minor",
         *           "range": "near",
         *           "area": "single",
         *           "duration": "instant"
         *         }
         *       }
         *     }
         */
        MoveDeclareCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.declare";
            /** @description An id for the new flow; by default one is made. */
            flow?: string;
            character: string;
            move: string;
            /**
             * What you do
             * @description In your own words. The story tells it.
             */
            text?: string;
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            /** @description The character whom it is aimed at, or whom it protects. */
            target?: string;
            /**
             * Or several targets
             * @description For a move at several. The GM's effects land on each, and the pack's on the first.
             */
            targets?: string[];
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /**
             * Resolves the intent
             * @description In a fight, the intent or reaction that the move resolves. By default, the one whose time has come.
             */
            intent?: string;
            /**
             * Answers
             * @description In a fight, the intent that it defends against.
             */
            against?: string;
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.check
         * @description Pass a declaration as stable, or say what is unstable, and rule on what the move leaves to the GM.
         * @example {
         *       "type": "move.check",
         *       "flow": "push",
         *       "stable": true,
         *       "ruling": {
         *         "baseCost": 1
         *       },
         *       "effects": [
         *         {
         *           "type": "damage",
         *           "amount": 2
         *         }
         *       ]
         *     }
         */
        MoveCheckCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.check";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** Is it stable? */
            stable: boolean;
            /**
             * What is unstable
             * @description What is unstable. By default, the concerns that the service listed.
             */
            text?: string;
            /** @description What the move's pack asks the GM for. */
            ruling?: {
                [key: string]: unknown;
            };
            /**
             * What a hit does
             * @description What a hit does to its targets. A pattern or a project remembers them.
             */
            effects?: components["schemas"]["Effect"][];
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.proceed
         * @description Go ahead with a declaration that the GM found unstable.
         * @example {
         *       "type": "move.proceed",
         *       "flow": "spell"
         *     }
         */
        MoveProceedCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.proceed";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.revise
         * @description Change a declaration before the roll. It is checked again. What is left out stays as it was.
         * @example {
         *       "type": "move.revise",
         *       "flow": "m",
         *       "declaration": {
         *         "intent": "Wedge it",
         *         "school": "projection",
         *         "glyphs": [
         *           "faden"
         *         ],
         *         "scale": {
         *           "effect": "minor",
         *           "range": "near",
         *           "area": "single",
         *           "duration": "brief"
         *         },
         *         "tags": []
         *       }
         *     }
         */
        MoveReviseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.revise";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /**
             * What you do
             * @description New words, or null for none.
             */
            text?: string | null;
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            /** @description A new target, or null for none. */
            target?: string | null;
            /**
             * Or several targets
             * @description For a move at several. The GM's effects land on each, and the pack's on the first.
             */
            targets?: string[];
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.withdraw
         * @description Take a move back before the roll. It costs nothing.
         * @example {
         *       "type": "move.withdraw",
         *       "flow": "spell"
         *     }
         */
        MoveWithdrawCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.withdraw";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.join
         * @description Help with another's move before its roll. The GM then checks it again.
         * @example {
         *       "type": "move.join",
         *       "flow": "m",
         *       "character": "bo",
         *       "role": "battery"
         *     }
         */
        MoveJoinCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.join";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            role: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.leave
         * @description Stop helping with a move, before its roll. The GM then checks it again.
         * @example {
         *       "type": "move.leave",
         *       "flow": "m",
         *       "character": "bo"
         *     }
         */
        MoveLeaveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.leave";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.amend
         * @description Correct a roll's attribute, modifiers or advantage. What is left out stays as it was.
         * @example {
         *       "type": "move.amend",
         *       "flow": "shove",
         *       "modifiers": [
         *         {
         *           "value": 1,
         *           "reason": "A lever"
         *         }
         *       ]
         *     }
         */
        MoveAmendCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.amend";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            attribute?: string;
            /** @description These replace the GM's earlier modifiers. */
            modifiers?: {
                value: number;
                reason: string;
            }[];
            advantage?: boolean;
            disadvantage?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.roll
         * @description Pay the move's cost and roll its dice.
         * @example {
         *       "type": "move.roll",
         *       "flow": "push",
         *       "dice": [
         *         4,
         *         4
         *       ]
         *     }
         */
        MoveRollCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.roll";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /**
             * Your own dice
             * @description Real dice, in a campaign that takes them.
             */
            dice?: number[];
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.offer
         * @description Put options to the player, who picks among them.
         * @example {
         *       "type": "move.offer",
         *       "flow": "m",
         *       "options": [
         *         {
         *           "id": "overreach",
         *           "text": "The gate fuses",
         *           "effects": [
         *             {
         *               "type": "wound",
         *               "amount": 3
         *             }
         *           ]
         *         },
         *         "resonant-echo"
         *       ]
         *     }
         */
        MoveOfferCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.offer";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description Each is an id, or an object with the id and what the option asks for. */
            options: (string | ({
                id: string;
            } & {
                [key: string]: unknown;
            }))[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.choose
         * @description Pick from the options of a band, or from the offer that the GM made.
         * @example {
         *       "type": "move.choose",
         *       "flow": "push",
         *       "options": [
         *         "forward"
         *       ]
         *     }
         */
        MoveChooseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.choose";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description Each is an id, or an object with the id and what the option asks for. */
            options: (string | ({
                id: string;
            } & {
                [key: string]: unknown;
            }))[];
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.narrate
         * @description Make the Hard Move, or give the answer that the move waits for.
         * @example {
         *       "type": "move.narrate",
         *       "flow": "m",
         *       "text": "It goes badly.",
         *       "details": {
         *         "requirements": [
         *           "Chalk",
         *           "Silence"
         *         ]
         *       }
         *     }
         */
        MoveNarrateCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.narrate";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** What happens */
            text: string;
            /** @description Without a `to`, they land on whoever made the move. */
            effects?: components["schemas"]["Effect"][];
            /** @description What the move's pack asks for beside the text. */
            details?: {
                [key: string]: unknown;
            };
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.cancel
         * @description Close a move at any step. What it has already cost or done stands.
         * @example {
         *       "type": "move.cancel",
         *       "flow": "m",
         *       "reason": "Wrong caster"
         *     }
         */
        MoveCancelCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.cancel";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * downtime.start
         * @description Begin downtime, which some moves need.
         * @example {
         *       "type": "downtime.start"
         *     }
         */
        DowntimeStartCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "downtime.start";
            meta?: components["schemas"]["Meta"];
        };
        /**
         * downtime.end
         * @description End downtime.
         * @example {
         *       "type": "downtime.end"
         *     }
         */
        DowntimeEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "downtime.end";
            meta?: components["schemas"]["Meta"];
        };
        /**
         * glyph.stabilize
         * @description Unlock a glyph whose Glyph Mastery clock is full.
         * @example {
         *       "type": "glyph.stabilize",
         *       "character": "ada",
         *       "glyph": "riss",
         *       "progression": true,
         *       "fiction": true
         *     }
         */
        GlyphStabilizeCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.stabilize";
            character: string;
            glyph: string;
            /** @description The character's progression allows it. Default: `false`. */
            progression?: boolean;
            /** @description The story allows it. Default: `false`. */
            fiction?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * item.use
         * @description Use an item, with no roll. An Artifice item costs 2 ticks and stays; a brew is used up.
         * @example {
         *       "type": "item.use",
         *       "character": "cy",
         *       "item": "rod",
         *       "targets": [
         *         "bo"
         *       ]
         *     }
         */
        ItemUseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.use";
            character: string;
            /** @description Its id or its name. */
            item: string;
            /**
             * On whom
             * @description Whom its effects land on. By default its user, unless it does harm.
             */
            targets?: string[];
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * item.give
         * @description Hand an item to another character.
         * @example {
         *       "type": "item.give",
         *       "character": "ada",
         *       "item": "rod",
         *       "to": "bo"
         *     }
         */
        ItemGiveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.give";
            character: string;
            /** @description Its id or its name. */
            item: string;
            /** To whom */
            to: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.rest
         * @description Let characters rest and recover. They heal as much as the GM says.
         * @example {
         *       "type": "character.rest",
         *       "characters": [
         *         "ada"
         *       ],
         *       "wounds": 2
         *     }
         */
        CharacterRestCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.rest";
            characters: string[];
            /** @description Ticks that each clears; by default, all. */
            ticks?: number;
            /**
             * Wounds healed
             * @description Wounds that each heals. Default: `0`.
             */
            wounds?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.start
         * @description Begin a fight, at the Council of its first round.
         * @example {
         *       "type": "combat.start",
         *       "flow": "fight",
         *       "combatants": [
         *         "ada",
         *         "bo",
         *         "ghoul",
         *         "hound",
         *         "archer"
         *       ]
         *     }
         */
        CombatStartCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.start";
            /** @description An id for the new flow; by default one is made. */
            flow?: string;
            name?: string;
            /** @description Characters, or groups of them. */
            combatants: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.add
         * @description Bring more combatants in, at any step.
         * @example {
         *       "type": "combat.add",
         *       "flow": "f",
         *       "combatants": [
         *         "lurker"
         *       ]
         *     }
         */
        CombatAddCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.add";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description Characters, or groups of them. */
            combatants: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.remove
         * @description Take a combatant out, at any step. What they had not done yet is dropped.
         * @example {
         *       "type": "combat.remove",
         *       "flow": "fight",
         *       "character": "ghoul"
         *     }
         */
        CombatRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.remove";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.advance
         * @description Go on to the next step of the round, or to the next track that has something in it.
         * @example {
         *       "type": "combat.advance",
         *       "flow": "fight",
         *       "autoAdvance": true
         *     }
         */
        CombatAdvanceCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.advance";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /**
             * Go on without asking
             * @description For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.
             */
            autoAdvance?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.end
         * @description End the fight, at any step. A move that is under way can still be finished.
         * @example {
         *       "type": "combat.end",
         *       "flow": "fight"
         *     }
         */
        CombatEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.end";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.declare
         * @description Declare a Main Intent, or a list of them. A GM's may be secret, and may carry its assessment.
         * @example {
         *       "type": "combat.declare",
         *       "flow": "f",
         *       "character": "guard",
         *       "intent": "lurk",
         *       "text": "The lurk",
         *       "complexity": 1,
         *       "secret": true,
         *       "perceived": "He shifts his weight",
         *       "stakes": "Lurking",
         *       "targets": [
         *         "mira"
         *       ],
         *       "effects": [
         *         {
         *           "type": "damage",
         *           "amount": 2
         *         }
         *       ]
         *     }
         */
        CombatDeclareCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.declare";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description An id for it; by default one is made. */
            intent?: string;
            /** @description A character or, for a GM, a group. */
            character?: string;
            /**
             * Intent
             * @description With a `move`, it may be left out.
             */
            text?: string;
            /** @description The move that is to resolve it. Its player is asked to roll when its time comes. */
            move?: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /**
             * Agree now, unless the GM adds a cost or a risk
             * @description Commit now. It holds only if the GM adds no cost, strain or stakes.
             */
            commit?: boolean;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /**
             * Depends on
             * @description The intents that it depends on.
             */
            after?: string[];
            /** @description Only GMs know of it, until it is revealed. */
            secret?: boolean;
            /**
             * What the others can tell
             * @description What the others can tell of it, secret or not.
             */
            perceived?: string;
            /** @description 0-1 is Fast, 2-3 Measured, and 4 or more Heavy. */
            complexity?: number;
            /**
             * @description Overrides the track, for a `reason`.
             * @enum {string}
             */
            track?: "fast" | "measured" | "heavy";
            reason?: string;
            /** @description For channelled work, how many rounds it takes. */
            rounds?: number;
            strain?: number;
            /** @description Paid by its owner when it resolves, beside the cost of any move that resolves it. */
            cost?: components["schemas"]["Cost"][];
            stakes?: string;
            /**
             * What it does
             * @description What it does to its targets if it succeeds. Only GMs see this.
             */
            effects?: components["schemas"]["Effect"][];
            /**
             * Ongoing effect
             * @description What it leaves behind if it succeeds.
             */
            ongoing?: {
                name?: string;
                /** @description What it does to its targets each round. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
                /** @description What its owner pays each round. An empty list asks only their word. */
                upkeep?: components["schemas"]["Cost"][];
                /** @description How many times it applies; by default it has no end. */
                rounds?: number;
            };
            /**
             * Its move is stable
             * @description Passes the stability check of the move that resolves it.
             * @enum {boolean}
             */
            stable?: true;
            /** @description The same, with that move's ruling. */
            ruling?: {
                [key: string]: unknown;
            };
            intents?: {
                /** @description An id for it; by default one is made. */
                intent?: string;
                /** @description A character or, for a GM, a group. */
                character: string;
                /**
                 * Intent
                 * @description With a `move`, it may be left out.
                 */
                text?: string;
                /** @description The move that is to resolve it. Its player is asked to roll when its time comes. */
                move?: string;
                /** @description For the move, where it allows more than one. */
                attribute?: string;
                /** @description What the move's pack asks for. */
                declaration?: {
                    [key: string]: unknown;
                };
                /**
                 * Agree now, unless the GM adds a cost or a risk
                 * @description Commit now. It holds only if the GM adds no cost, strain or stakes.
                 */
                commit?: boolean;
                /** @description Where it takes them. */
                movement?: string;
                /** @description A reaction that they have in mind. None has to be noted. */
                notedReaction?: string;
                targets?: string[];
                /**
                 * Depends on
                 * @description The intents that it depends on.
                 */
                after?: string[];
                /** @description Only GMs know of it, until it is revealed. */
                secret?: boolean;
                /**
                 * What the others can tell
                 * @description What the others can tell of it, secret or not.
                 */
                perceived?: string;
                /** @description 0-1 is Fast, 2-3 Measured, and 4 or more Heavy. */
                complexity?: number;
                /**
                 * @description Overrides the track, for a `reason`.
                 * @enum {string}
                 */
                track?: "fast" | "measured" | "heavy";
                reason?: string;
                /** @description For channelled work, how many rounds it takes. */
                rounds?: number;
                strain?: number;
                /** @description Paid by its owner when it resolves, beside the cost of any move that resolves it. */
                cost?: components["schemas"]["Cost"][];
                stakes?: string;
                /**
                 * What it does
                 * @description What it does to its targets if it succeeds. Only GMs see this.
                 */
                effects?: components["schemas"]["Effect"][];
                /**
                 * Ongoing effect
                 * @description What it leaves behind if it succeeds.
                 */
                ongoing?: {
                    name?: string;
                    /** @description What it does to its targets each round. Only GMs see this. */
                    effects?: components["schemas"]["Effect"][];
                    /** @description What its owner pays each round. An empty list asks only their word. */
                    upkeep?: components["schemas"]["Cost"][];
                    /** @description How many times it applies; by default it has no end. */
                    rounds?: number;
                };
                /**
                 * Its move is stable
                 * @description Passes the stability check of the move that resolves it.
                 * @enum {boolean}
                 */
                stable?: true;
                /** @description The same, with that move's ruling. */
                ruling?: {
                    [key: string]: unknown;
                };
            }[];
            /**
             * Then move the round on
             * @description For a GM: also do what combat.advance would, afterwards.
             */
            advance?: boolean;
            /**
             * Go on without asking
             * @description For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.
             */
            autoAdvance?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.repeat
         * @description Declare intents of the last round again. They are agreed already, on the same terms.
         * @example {
         *       "type": "combat.repeat",
         *       "flow": "fight",
         *       "intents": [
         *         "hold-the-gate"
         *       ]
         *     }
         */
        CombatRepeatCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.repeat";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intents: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.pass
         * @description Say that a combatant declares nothing more this round. They can still react.
         * @example {
         *       "type": "combat.pass",
         *       "flow": "f",
         *       "character": "rat"
         *     }
         */
        CombatPassCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.pass";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.revise
         * @description Change an intent before the round is resolved. The GM assesses it afresh.
         * @example {
         *       "type": "combat.revise",
         *       "flow": "f",
         *       "intent": "crawl",
         *       "text": "Wait"
         *     }
         */
        CombatReviseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.revise";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /**
             * Intent
             * @description With a `move`, it may be left out.
             */
            text?: string;
            /** @description The move that is to resolve it. Its player is asked to roll when its time comes. */
            move?: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /**
             * Agree now, unless the GM adds a cost or a risk
             * @description Commit now. It holds only if the GM adds no cost, strain or stakes.
             */
            commit?: boolean;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /**
             * Depends on
             * @description The intents that it depends on.
             */
            after?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.pivot
         * @description Change an intent that has not begun, as the scene changes. The GM assesses it afresh.
         * @example {
         *       "type": "combat.pivot",
         *       "flow": "fight",
         *       "intent": "hold-the-gate",
         *       "text": "Fall back to the stairs"
         *     }
         */
        CombatPivotCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.pivot";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /**
             * Intent
             * @description With a `move`, it may be left out.
             */
            text?: string;
            /** @description The move that is to resolve it. Its player is asked to roll when its time comes. */
            move?: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /**
             * Agree now, unless the GM adds a cost or a risk
             * @description Commit now. It holds only if the GM adds no cost, strain or stakes.
             */
            commit?: boolean;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /**
             * Depends on
             * @description The intents that it depends on.
             */
            after?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.withdraw
         * @description Take an intent or a reaction back. Once the round is being resolved, the Main Intent is spent all the same.
         * @example {
         *       "type": "combat.withdraw",
         *       "flow": "f",
         *       "intent": "crawl"
         *     }
         */
        CombatWithdrawCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.withdraw";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.reveal
         * @description Show secret intents to everyone. A hidden combatant's stay hidden with them.
         * @example {
         *       "type": "combat.reveal",
         *       "flow": "f"
         *     }
         */
        CombatRevealCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.reveal";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description By default, all of them. */
            intents?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.assess
         * @description Set an intent's Complexity and terms, or a list of them. Assessing it again asks its owner again.
         * @example {
         *       "type": "combat.assess",
         *       "flow": "f",
         *       "intent": "lift",
         *       "complexity": 1
         *     }
         */
        CombatAssessCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.assess";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent?: string;
            /** @description 0-1 is Fast, 2-3 Measured, and 4 or more Heavy. */
            complexity?: number;
            /**
             * @description Overrides the track, for a `reason`.
             * @enum {string}
             */
            track?: "fast" | "measured" | "heavy";
            reason?: string;
            /** @description For channelled work, how many rounds it takes. */
            rounds?: number;
            strain?: number;
            /** @description Paid by its owner when it resolves, beside the cost of any move that resolves it. */
            cost?: components["schemas"]["Cost"][];
            stakes?: string;
            /**
             * What it does
             * @description What it does to its targets if it succeeds. Only GMs see this.
             */
            effects?: components["schemas"]["Effect"][];
            /**
             * Ongoing effect
             * @description What it leaves behind if it succeeds.
             */
            ongoing?: {
                name?: string;
                /** @description What it does to its targets each round. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
                /** @description What its owner pays each round. An empty list asks only their word. */
                upkeep?: components["schemas"]["Cost"][];
                /** @description How many times it applies; by default it has no end. */
                rounds?: number;
            };
            /**
             * Its move is stable
             * @description Passes the stability check of the move that resolves it.
             * @enum {boolean}
             */
            stable?: true;
            /** @description The same, with that move's ruling. */
            ruling?: {
                [key: string]: unknown;
            };
            intents?: {
                intent: string;
                /** @description 0-1 is Fast, 2-3 Measured, and 4 or more Heavy. */
                complexity: number;
                /**
                 * @description Overrides the track, for a `reason`.
                 * @enum {string}
                 */
                track?: "fast" | "measured" | "heavy";
                reason?: string;
                /** @description For channelled work, how many rounds it takes. */
                rounds?: number;
                strain?: number;
                /** @description Paid by its owner when it resolves, beside the cost of any move that resolves it. */
                cost?: components["schemas"]["Cost"][];
                stakes?: string;
                /**
                 * What it does
                 * @description What it does to its targets if it succeeds. Only GMs see this.
                 */
                effects?: components["schemas"]["Effect"][];
                /**
                 * Ongoing effect
                 * @description What it leaves behind if it succeeds.
                 */
                ongoing?: {
                    name?: string;
                    /** @description What it does to its targets each round. Only GMs see this. */
                    effects?: components["schemas"]["Effect"][];
                    /** @description What its owner pays each round. An empty list asks only their word. */
                    upkeep?: components["schemas"]["Cost"][];
                    /** @description How many times it applies; by default it has no end. */
                    rounds?: number;
                };
                /**
                 * Its move is stable
                 * @description Passes the stability check of the move that resolves it.
                 * @enum {boolean}
                 */
                stable?: true;
                /** @description The same, with that move's ruling. */
                ruling?: {
                    [key: string]: unknown;
                };
            }[];
            /**
             * Then move the round on
             * @description For a GM: also do what combat.advance would, afterwards.
             */
            advance?: boolean;
            /**
             * Go on without asking
             * @description For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.
             */
            autoAdvance?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.commit
         * @description Agree to the GM's terms for an intent or a reaction. A GM can do it for absent players, in one list.
         * @example {
         *       "type": "combat.commit",
         *       "flow": "fight",
         *       "intent": "bar-the-door"
         *     }
         */
        CombatCommitCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.commit";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent?: string;
            intents?: {
                intent: string;
            }[];
            /**
             * Then move the round on
             * @description For a GM: also do what combat.advance would, afterwards.
             */
            advance?: boolean;
            /**
             * Go on without asking
             * @description For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.
             */
            autoAdvance?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.order
         * @description Set the order of one side's intents within a track. The GM interleaves the sides.
         * @example {
         *       "type": "combat.order",
         *       "flow": "f",
         *       "intents": [
         *         "three",
         *         "two"
         *       ]
         *     }
         */
        CombatOrderCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.order";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description From first to last. */
            intents: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.begin
         * @description Set an intent going, so that others can react to it, or its owner can resolve it with a move.
         * @example {
         *       "type": "combat.begin",
         *       "flow": "f",
         *       "intent": "bite"
         *     }
         */
        CombatBeginCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.begin";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.resolve
         * @description Say how an intent or a reaction ends, or a list of them in order. Its cost is paid and its effects land.
         * @example {
         *       "type": "combat.resolve",
         *       "flow": "f",
         *       "intent": "mira",
         *       "targets": [
         *         "rat-1"
         *       ],
         *       "effects": [
         *         {
         *           "type": "damage",
         *           "amount": 1
         *         }
         *       ]
         *     }
         */
        CombatResolveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.resolve";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent?: string;
            /**
             * @description By default `done`. A cancelled one costs nothing.
             * @enum {string}
             */
            outcome?: "done" | "failed" | "cancelled";
            /** What happens */
            text?: string;
            /** @description Whom it hits after all. */
            targets?: string[];
            /**
             * What it does
             * @description What it does to its targets if it succeeds. Only GMs see this.
             */
            effects?: components["schemas"]["Effect"][];
            intents?: {
                intent: string;
                /**
                 * @description By default `done`. A cancelled one costs nothing.
                 * @enum {string}
                 */
                outcome?: "done" | "failed" | "cancelled";
                /** What happens */
                text?: string;
                /** @description Whom it hits after all. */
                targets?: string[];
                /**
                 * What it does
                 * @description What it does to its targets if it succeeds. Only GMs see this.
                 */
                effects?: components["schemas"]["Effect"][];
            }[];
            /**
             * Then move the round on
             * @description For a GM: also do what combat.advance would, afterwards.
             */
            advance?: boolean;
            /**
             * Go on without asking
             * @description For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.
             */
            autoAdvance?: boolean;
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.revisit
         * @description Rule whether an intent is still possible, now that the scene has changed.
         * @example {
         *       "type": "combat.revisit",
         *       "flow": "f",
         *       "intent": "ritual",
         *       "possible": true
         *     }
         */
        CombatRevisitCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.revisit";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /** Is it still possible? */
            possible: boolean;
            /** What happens */
            text?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.clash
         * @description Call a Reaction Clash, to see which of some opposing intents in this track acts first.
         * @example {
         *       "type": "combat.clash",
         *       "flow": "f",
         *       "sides": [
         *         {
         *           "intent": "pin",
         *           "attribute": "physical",
         *           "dice": [
         *             12
         *           ]
         *         },
         *         {
         *           "intent": "bell",
         *           "attribute": "physical",
         *           "dice": [
         *             10
         *           ],
         *           "trained": true
         *         }
         *       ]
         *     }
         */
        CombatClashCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.clash";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            sides: {
                intent: string;
                attribute: string;
                /** @description Adds the Proficiency Bonus. Default: `false`. */
                trained?: boolean;
                modifier?: number;
                /**
                 * Your own dice
                 * @description Real dice, in a campaign that takes them.
                 */
                dice?: number[];
                /**
                 * Its player rolls
                 * @description Waits for its player to send combat.roll. Otherwise it is rolled at once.
                 */
                ownRoll?: boolean;
            }[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.contest
         * @description Call an Active Contest, to see whose effort prevails.
         * @example {
         *       "type": "combat.contest",
         *       "flow": "f",
         *       "sides": [
         *         {
         *           "intent": "stab",
         *           "attribute": "physical",
         *           "dice": [
         *             1
         *           ]
         *         },
         *         {
         *           "intent": "guard",
         *           "attribute": "physical",
         *           "dice": [
         *             20
         *           ]
         *         }
         *       ]
         *     }
         */
        CombatContestCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.contest";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            sides: {
                intent: string;
                attribute: string;
                /** @description Adds the Proficiency Bonus. Default: `false`. */
                trained?: boolean;
                modifier?: number;
                /**
                 * Your own dice
                 * @description Real dice, in a campaign that takes them.
                 */
                dice?: number[];
                /**
                 * Its player rolls
                 * @description Waits for its player to send combat.roll. Otherwise it is rolled at once.
                 */
                ownRoll?: boolean;
            }[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.roll
         * @description Roll your own die in a clash or a contest.
         * @example {
         *       "type": "combat.roll",
         *       "flow": "fight",
         *       "intent": "parry"
         *     }
         */
        CombatRollCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.roll";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /**
             * Your own dice
             * @description Real dice, in a campaign that takes them.
             */
            dice?: number[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.breakTie
         * @description Rule on a tie. Nothing is rolled again.
         * @example {
         *       "type": "combat.breakTie",
         *       "flow": "f",
         *       "simultaneous": true
         *     }
         */
        CombatBreakTieCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.breakTie";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description Those that go ahead of whom they are tied with, from first to last. */
            order?: string[];
            /** @description Any that are still level stay so. */
            simultaneous?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.react
         * @description Answer something that has just happened. Whatever is under way pauses until the GM has dealt with it.
         * @example {
         *       "type": "combat.react",
         *       "flow": "fight",
         *       "intent": "dodge",
         *       "character": "ada",
         *       "move": "defend",
         *       "attribute": "physical"
         *     }
         */
        CombatReactCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.react";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description An id for it; by default one is made. */
            intent?: string;
            character: string;
            /** @description What it answers. With a `move`, it may be left out. */
            trigger?: string;
            /**
             * Intent
             * @description With a `move`, it may be left out.
             */
            text?: string;
            /** @description The move that is to resolve it. Its player is asked to roll when its time comes. */
            move?: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /** @description Default: `1`. */
            complexity?: number;
            /**
             * @description Beyond `single`, it is ambitious. Default: `"single"`.
             * @enum {string}
             */
            scope?: "self" | "touch" | "single" | "multiple" | "area";
            targets?: string[];
            /**
             * Answers
             * @description The intent that it answers; by default, the one under way.
             */
            against?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.allow
         * @description Confirm that a reaction is possible, which spends its slot. With a cost or consequences, its owner must then commit.
         * @example {
         *       "type": "combat.allow",
         *       "flow": "fight",
         *       "intent": "dodge"
         *     }
         */
        CombatAllowCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.allow";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /** @description Corrects its owner's estimate. */
            complexity?: number;
            /** @description The explicit ruling that an ambitious reaction needs. */
            consequences?: string;
            strain?: number;
            /** @description Paid by its owner when it resolves, beside the cost of any move that resolves it. */
            cost?: components["schemas"]["Cost"][];
            /**
             * What it does
             * @description What it does to its targets if it succeeds. Only GMs see this.
             */
            effects?: components["schemas"]["Effect"][];
            /**
             * Ongoing effect
             * @description What it leaves behind if it succeeds.
             */
            ongoing?: {
                name?: string;
                /** @description What it does to its targets each round. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
                /** @description What its owner pays each round. An empty list asks only their word. */
                upkeep?: components["schemas"]["Cost"][];
                /** @description How many times it applies; by default it has no end. */
                rounds?: number;
            };
            /**
             * Its move is stable
             * @description Passes the stability check of the move that resolves it.
             * @enum {boolean}
             */
            stable?: true;
            /** @description The same, with that move's ruling. */
            ruling?: {
                [key: string]: unknown;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.deny
         * @description Rule a reaction impossible. Its slot is kept.
         * @example {
         *       "type": "combat.deny",
         *       "flow": "fight",
         *       "intent": "parry",
         *       "text": "Both hands are full."
         *     }
         */
        CombatDenyCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.deny";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /** Why not */
            text?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.call
         * @description Call for a move on an open intent. Its player is asked to roll when the intent's time comes.
         * @example {
         *       "type": "combat.call",
         *       "flow": "fight",
         *       "intent": "bar-the-door",
         *       "move": "force-your-way"
         *     }
         */
        CombatCallCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.call";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            move: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.act
         * @description Make an intent's move, now that its time has come. It is rolled at once, unless the GM must check it first.
         * @example {
         *       "type": "combat.act",
         *       "flow": "fight",
         *       "intent": "swing",
         *       "moveFlow": "blow",
         *       "dice": [
         *         5,
         *         5
         *       ]
         *     }
         */
        CombatActCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.act";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            intent: string;
            /**
             * What you do
             * @description In your own words. The story tells it.
             */
            text?: string;
            /** @description For the move, where it allows more than one. */
            attribute?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /** @description By default, the intent's. */
            target?: string;
            /** @description An id for the new flow; by default one is made. */
            moveFlow?: string;
            /**
             * Roll at once
             * @description With false it stops before the dice, so that helpers can join.
             */
            roll?: boolean;
            /**
             * Your own dice
             * @description Real dice, in a campaign that takes them.
             */
            dice?: number[];
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.assign
         * @description Say which of several attacks a defence meets. Without this, it meets the first to land.
         * @example {
         *       "type": "combat.assign",
         *       "flow": "fight",
         *       "defence": "defence-152",
         *       "against": "arrow"
         *     }
         */
        CombatAssignCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.assign";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description As the offered action gives it. */
            defence: string;
            /** @description The intent of the attack. */
            against: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.sustain
         * @description Add an ongoing effect that no intent left, such as a fire.
         * @example {
         *       "type": "combat.sustain",
         *       "flow": "f",
         *       "name": "Fire",
         *       "targets": [
         *         "sol"
         *       ],
         *       "effects": [
         *         {
         *           "type": "damage",
         *           "amount": 1
         *         }
         *       ]
         *     }
         */
        CombatSustainCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.sustain";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            name: string;
            /** @description What it does to its targets each round. Only GMs see this. */
            effects?: components["schemas"]["Effect"][];
            /** @description What its owner pays each round. An empty list asks only their word. */
            upkeep?: components["schemas"]["Cost"][];
            /** @description How many times it applies; by default it has no end. */
            rounds?: number;
            /** @description Who pays its upkeep. */
            character?: string;
            targets?: string[];
            /** @description Default: `false`. */
            secret?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.upkeep
         * @description Pay an ongoing effect's upkeep for this round. One that is not paid ends with the round.
         * @example {
         *       "type": "combat.upkeep",
         *       "flow": "fight",
         *       "ongoing": "wall-of-fire"
         *     }
         */
        CombatUpkeepCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.upkeep";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            ongoing: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.release
         * @description End an ongoing effect.
         * @example {
         *       "type": "combat.release",
         *       "flow": "f",
         *       "ongoing": "ring-of-fire"
         *     }
         */
        CombatReleaseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.release";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            ongoing: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.start
         * @description Begin a battle, at its first Command Phase.
         * @example {
         *       "type": "essence.start",
         *       "flow": "b",
         *       "warriors": [
         *         "seer",
         *         "witch",
         *         "raider"
         *       ]
         *     }
         */
        EssenceStartCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.start";
            /** @description An id for the new flow; by default one is made. */
            flow?: string;
            /** @description Characters, or groups of them. */
            warriors: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.add
         * @description Bring more warriors into the battle.
         * @example {
         *       "type": "essence.add",
         *       "flow": "battle",
         *       "warriors": [
         *         "ada"
         *       ]
         *     }
         */
        EssenceAddCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.add";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** @description Characters, or groups of them. */
            warriors: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.remove
         * @description Take a warrior out of the battle. Their Activation ends with it.
         * @example {
         *       "type": "essence.remove",
         *       "flow": "b",
         *       "character": "raider"
         *     }
         */
        EssenceRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.remove";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.end
         * @description End the battle. All Essence is lost.
         * @example {
         *       "type": "essence.end",
         *       "flow": "battle"
         *     }
         */
        EssenceEndCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.end";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.attune
         * @description Roll six dice for Essence, once in each Command Phase.
         * @example {
         *       "type": "essence.attune",
         *       "flow": "b",
         *       "character": "seer",
         *       "dice": [
         *         1,
         *         1,
         *         1,
         *         1,
         *         1,
         *         1
         *       ]
         *     }
         */
        EssenceAttuneCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.attune";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            /**
             * Your own dice
             * @description Real dice, in a campaign that takes them.
             */
            dice?: number[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.command
         * @description Use a Character's Command Ability that is no spell. It counts as their one for the phase.
         * @example {
         *       "type": "essence.command",
         *       "flow": "b",
         *       "character": "seer",
         *       "text": "Hold"
         *     }
         */
        EssenceCommandCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.command";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            /** The ability */
            text: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.cast
         * @description Spend Essence on a spell: a Command Ability, an Incantation or a Unique Action.
         * @example {
         *       "type": "essence.cast",
         *       "flow": "b",
         *       "character": "seer",
         *       "spell": "mire",
         *       "distance": 8,
         *       "targets": [
         *         "raider"
         *       ]
         *     }
         */
        EssenceCastCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.cast";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            /** @description Its id or its name. */
            spell: string;
            /** @description For an Incantation, how far the caster is from what triggers it. */
            distance?: number;
            /** @description The warriors whom its effects land on; by default, the caster. */
            targets?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.advance
         * @description End the Command Phase, or the round. A player's word counts for their own warriors, and the battle goes on when all have given it.
         * @example {
         *       "type": "essence.advance",
         *       "flow": "b"
         *     }
         */
        EssenceAdvanceCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.advance";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.activate
         * @description Begin the Activation of one of your warriors.
         * @example {
         *       "type": "essence.activate",
         *       "flow": "b",
         *       "character": "raider"
         *     }
         */
        EssenceActivateCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.activate";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.beginAction
         * @description Begin an Action of the active warrior. Either side may answer it with Incantations.
         * @example {
         *       "type": "essence.beginAction",
         *       "flow": "b",
         *       "text": "Charge"
         *     }
         */
        EssenceBeginActionCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.beginAction";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            /** The Action */
            text: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.endAction
         * @description End the Action, and every Incantation on it.
         * @example {
         *       "type": "essence.endAction",
         *       "flow": "b"
         *     }
         */
        EssenceEndActionCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.endAction";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.endActivation
         * @description End the Activation. An Incantation that waits for an Action lapses.
         * @example {
         *       "type": "essence.endActivation",
         *       "flow": "b"
         *     }
         */
        EssenceEndActivationCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.endActivation";
            flow: string;
            /** @description The flow's revision as last seen. If it has moved on, the command is refused. */
            revision?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.grant
         * @description Give a Spellcaster Essence, up to the cap.
         * @example {
         *       "type": "essence.grant",
         *       "character": "ada",
         *       "amount": 2
         *     }
         */
        EssenceGrantCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.grant";
            character: string;
            amount: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * essence.break
         * @description Say that a warrior is Broken, or no longer is. Their Essence is kept.
         * @example {
         *       "type": "essence.break",
         *       "character": "seer",
         *       "broken": true
         *     }
         */
        EssenceBreakCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.break";
            character: string;
            /** @description Default: `true`. */
            broken?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.draw
         * @description Draw cards from a place's Mana Deck, once a round. A short deck gives what it has.
         * @example {
         *       "type": "mana.draw",
         *       "character": "jarrold",
         *       "place": "crypt",
         *       "cards": [
         *         "B",
         *         "R"
         *       ]
         *     }
         */
        ManaDrawCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.draw";
            character: string;
            /** @description By default, where the mage last drew, or the only place that there is. */
            place?: string;
            /**
             * Your own cards
             * @description Real cards, in a campaign that takes them.
             */
            cards?: ("W" | "U" | "B" | "R" | "G" | "C")[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.keep
         * @description Hold fresh cards for a later round. Each burns a life in every round with no spell.
         * @example {
         *       "type": "mana.keep",
         *       "character": "jo",
         *       "cards": [
         *         "B",
         *         "B"
         *       ]
         *     }
         */
        ManaKeepCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.keep";
            character: string;
            /** @description By default, all of the fresh cards. */
            cards?: ("W" | "U" | "B" | "R" | "G" | "C")[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.return
         * @description Put fresh cards back in the deck now. The round's end does it anyway.
         * @example {
         *       "type": "mana.return",
         *       "character": "ada",
         *       "cards": [
         *         "R"
         *       ]
         *     }
         */
        ManaReturnCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.return";
            character: string;
            /** @description By default, all of the fresh cards. */
            cards?: ("W" | "U" | "B" | "R" | "G" | "C")[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.release
         * @description Let kept cards go to the discard.
         * @example {
         *       "type": "mana.release",
         *       "character": "ada",
         *       "cards": [
         *         "R"
         *       ]
         *     }
         */
        ManaReleaseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.release";
            character: string;
            /** @description By default, all of the kept cards. */
            cards?: ("W" | "U" | "B" | "R" | "G" | "C")[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.cast
         * @description Cast a spell from the book, with fresh cards, kept cards and what permanents have made.
         * @example {
         *       "type": "mana.cast",
         *       "character": "jo",
         *       "spell": "Shock",
         *       "targets": [
         *         "zombie",
         *         "kit"
         *       ]
         *     }
         */
        ManaCastCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.cast";
            character: string;
            spell: string;
            /**
             * Pay with
             * @description Needed only when there is more than one way to pay.
             */
            pay?: ("W" | "U" | "B" | "R" | "G" | "C")[];
            x?: number;
            /** @description Whom its effects land on; by default, the mage. */
            targets?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.learn
         * @description Add a spell to a mage's book. The starting limit no longer applies.
         * @example {
         *       "type": "mana.learn",
         *       "character": "jo",
         *       "spell": {
         *         "name": "Shock",
         *         "cost": "{R}"
         *       }
         *     }
         */
        ManaLearnCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.learn";
            character: string;
            spell: {
                name: string;
                permanent?: boolean;
                /** @description The mana that giving it up makes. */
                sacrificeFor?: string | number;
                /** @description The mana that it can make once a round. */
                tapFor?: string | number;
                effects?: components["schemas"]["Effect"][];
                /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                cost: string | number;
            } | ({
                name: string;
                permanent?: boolean;
                /** @description The mana that giving it up makes. */
                sacrificeFor?: string | number;
                /** @description The mana that it can make once a round. */
                tapFor?: string | number;
                effects?: components["schemas"]["Effect"][];
                /** Type line */
                type_line: string;
                /** Mana cost */
                mana_cost?: string;
                /** Card faces */
                card_faces?: unknown[];
            } & {
                [key: string]: unknown;
            });
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.sacrifice
         * @description Give up a permanent, for whatever mana that makes.
         * @example {
         *       "type": "mana.sacrifice",
         *       "character": "jo",
         *       "permanent": "Mox"
         *     }
         */
        ManaSacrificeCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.sacrifice";
            character: string;
            /** @description Its name, or its id where there are two alike. */
            permanent: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.tap
         * @description Take the mana that a permanent makes, once a round.
         * @example {
         *       "type": "mana.tap",
         *       "character": "jo",
         *       "permanent": "mox"
         *     }
         */
        ManaTapCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.tap";
            character: string;
            /** @description Its name, or its id where there are two alike. */
            permanent: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.destroy
         * @description Take a permanent out of play, for no mana.
         * @example {
         *       "type": "mana.destroy",
         *       "character": "ada",
         *       "permanent": "Wall of Fire"
         *     }
         */
        ManaDestroyCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.destroy";
            character: string;
            /** @description Its name, or its id where there are two alike. */
            permanent: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.transfer
         * @description Pass control of a permanent to another mage, and with it the cost to their skill.
         * @example {
         *       "type": "mana.transfer",
         *       "character": "jo",
         *       "permanent": "Mox",
         *       "to": "kit"
         *     }
         */
        ManaTransferCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.transfer";
            character: string;
            /** @description Its name, or its id where there are two alike. */
            permanent: string;
            /** To whom */
            to: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.setPlace
         * @description Build a place's Mana Deck, or build it anew. Its discard, and cards that mages hold, stay where they are.
         * @example {
         *       "type": "mana.setPlace",
         *       "place": "crypt",
         *       "deck": {
         *         "B": 2,
         *         "R": 2
         *       }
         *     }
         */
        ManaSetPlaceCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.setPlace";
            /** Id of the place */
            place: string;
            /** Place */
            name?: string;
            /** @description Counts by colour, such as {B: 4}, or a pasted list with a line like "4 Swamp" for each kind. */
            deck: {
                [key: string]: number;
            } | string[] | (string | "");
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.wax
         * @description Add cards to a place's deck.
         * @example {
         *       "type": "mana.wax",
         *       "place": "yard",
         *       "cards": {
         *         "R": 1,
         *         "W": 1,
         *         "U": 1
         *       }
         *     }
         */
        ManaWaxCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.wax";
            place: string;
            /** @description Counts by colour, such as {B: 4}, or a pasted list with a line like "4 Swamp" for each kind. */
            cards: {
                [key: string]: number;
            } | string[] | (string | "");
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.wane
         * @description Take cards out of a place's deck.
         * @example {
         *       "type": "mana.wane",
         *       "place": "marsh",
         *       "cards": {
         *         "B": 2
         *       }
         *     }
         */
        ManaWaneCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.wane";
            place: string;
            /** @description Counts by colour, such as {B: 4}, or a pasted list with a line like "4 Swamp" for each kind. */
            cards: {
                [key: string]: number;
            } | string[] | (string | "");
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.endRound
         * @description End the mana round of every mage who is not in a fight: kept cards burn or are discarded, and fresh ones go back.
         * @example {
         *       "type": "mana.endRound"
         *     }
         */
        ManaEndRoundCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.endRound";
            /** @description One mage's casting, to end only theirs. Nothing is refilled. */
            flow?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.sense
         * @description Answer a character's Magic Sense, for their player alone: of an area's mana, or of whether something is enchanted.
         * @example {
         *       "type": "mana.sense",
         *       "character": "jo",
         *       "place": "yard"
         *     }
         */
        ManaSenseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.sense";
            character: string;
            /**
             * Does it work?
             * @description Default: `true`.
             */
            works?: boolean;
            /** @description The area whose mana is sensed. */
            place?: string;
            /** @description Or the object, person or area that may be enchanted. */
            subject?: string;
            /** @description The nature of its enchantment. Without it, there is none. */
            nature?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * history.rewind
         * @description Return the game to the end of an earlier command. Nothing is deleted. A player can take back their own last one.
         * @example {
         *       "type": "history.rewind",
         *       "to": 4
         *     }
         */
        HistoryRewindCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.rewind";
            /** @description The `lastSeq` of an earlier command. By default, the last command is taken back. */
            to?: number;
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * history.undo
         * @description Take back the last step of play, and each time one more. A player can take back their own.
         * @example {
         *       "type": "history.undo",
         *       "reason": "She held on"
         *     }
         */
        HistoryUndoCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.undo";
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * history.redo
         * @description Bring back what the last undo or rewind took back, while nobody has played since.
         * @example {
         *       "type": "history.redo"
         *     }
         */
        HistoryRedoCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.redo";
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * history.erase
         * @description Remove the words of notes and whispers from the log, for good. A player can erase their own.
         * @example {
         *       "type": "history.erase",
         *       "seqs": [
         *         34
         *       ]
         *     }
         */
        HistoryEraseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.erase";
            /** @description The `seq` of each `note.added`. */
            seqs: number[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * campaign.configure
         * @description Change the campaign's name, dice or settings. What is left out stays as it was.
         * @example {
         *       "type": "campaign.configure",
         *       "dice": "server"
         *     }
         */
        CampaignConfigureCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "campaign.configure";
            name?: string;
            /**
             * @description `server` rolls everything; with `table`, commands may bring real dice.
             * @enum {string}
             */
            dice?: "server" | "table";
            settings?: {
                /** Players edit their own sheets */
                playersEditSheets?: boolean;
                /** The GM checks every move */
                gmChecksEveryMove?: boolean;
                /** @enum {string} */
                advantage?: "keepBest" | "rollTwice";
                timeSlotsPerDay?: number;
                /** @enum {string} */
                manaOverflow?: "wound" | "refuse";
                /** @enum {string} */
                incantationLimit?: "spell" | "caster";
                /** @enum {string} */
                manaDraw?: "full" | "topUp";
                manaRefill?: number;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * pack.install
         * @description Play with a pack, or with its new version. Open moves finish on the version that they began on.
         * @example {
         *       "type": "pack.install",
         *       "pack": {
         *         "id": "omens",
         *         "version": 1,
         *         "name": "Omens",
         *         "alterations": [
         *           {
         *             "id": "red-sky",
         *             "name": "Red Sky",
         *             "alters": "read-the-street",
         *             "modifiers": [
         *               {
         *                 "reason": "A red sky",
         *                 "value": 1
         *               }
         *             ]
         *           }
         *         ]
         *       }
         *     }
         */
        PackInstallCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack.install";
            /** @description A whole pack, or the id of a built-in one. */
            pack: string | {
                [key: string]: unknown;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * pack.remove
         * @description Stop playing with a pack. Its open moves can still be finished.
         * @example {
         *       "type": "pack.remove",
         *       "pack": "omens"
         *     }
         */
        PackRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack.remove";
            pack: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.add
         * @description Add a character, with as much of a sheet as there is, or a group of them that are alike.
         * @example {
         *       "type": "character.add",
         *       "id": "ada",
         *       "name": "Ada",
         *       "attributes": {
         *         "physical": 0,
         *         "mental": 1,
         *         "calculation": 2,
         *         "finesse": 2,
         *         "willpower": 1,
         *         "memory": 1
         *       },
         *       "forward": [
         *         {
         *           "value": 1
         *         }
         *       ],
         *       "lockedGlyphs": [
         *         "faden"
         *       ],
         *       "conditions": [
         *         {
         *           "name": "Soaked"
         *         }
         *       ],
         *       "timeSlots": 0
         *     }
         */
        CharacterAddCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.add";
            /** @description By default it is made from the name. */
            id?: string;
            /**
             * A copy of
             * @description The character to copy. The copy is in sight, unless you hide it.
             */
            from?: string;
            /** @description One of the packs' `startingSheets`. The other fields go on top of it. */
            startingSheet?: string;
            /**
             * How many
             * @description Adds so many, numbered, as the group `id`.
             */
            count?: number;
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /**
             * Wound limit
             * @description Reaching it puts the character down; null for no limit.
             */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            conditions?: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Bonuses to the next roll */
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Ongoing bonuses */
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @description Default: `1`. */
                value?: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity?: number;
            /** @description Time Slots left today. */
            timeSlots?: number;
            /**
             * Mana Track
             * @description A Student or Caster has one anyway. Its size follows from the attributes.
             */
            manaTrack?: {
                /** @description Default: `0`. */
                ticks?: number;
                size?: number;
            };
            /** @description By default, the five printed ones. */
            glyphs?: string[];
            lockedGlyphs?: string[];
            /** @description Glyph Mastery clocks. */
            glyphClocks?: {
                glyph: string;
                /** @description Default: `0`. */
                segments?: number;
                /** @description Casts in which it counts as unlocked. Default: `0`. */
                provisionalUses?: number;
            }[];
            /** @description With none, there is no limit. */
            schools?: ("projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic")[];
            /** @description Spells with a Spell Clock. */
            patterns?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description Written formulas: Mastered, unless a flaw or a clock says otherwise. */
            grimoire?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            projects?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
                complexity: number;
                /** @description Default: `0`. */
                progress?: number;
            }[];
            inventory?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
            }[];
            recipes?: (string | {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            })[];
            proficiency?: number;
            /**
             * In combat
             * @description Purchased rules that change a round's budget.
             */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /**
             * Essence warrior
             * @description Makes the character a warrior of the Essence game.
             */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /**
                 * Is a Character
                 * @description The Character battlefield role.
                 */
                character?: boolean;
                broken?: boolean;
                pool?: number;
                spells?: {
                    id?: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["Effect"][];
                }[];
            };
            /**
             * Mana Deck mage
             * @description Makes the character a mage of the Mana Deck game.
             */
            mage?: {
                /** @description Cast Spells: how many cards the mage draws. */
                skill?: number;
                life?: number;
                spellBook?: ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                    cost: string | number;
                } | ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** Type line */
                    type_line: string;
                    /** Mana cost */
                    mana_cost?: string;
                    /** Card faces */
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
                /** @description The book has grown in play, so it may cost more than the skill. */
                seasoned?: boolean;
                permanents?: {
                    name: string;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                }[];
            };
            /** @description Only a copy, or one from a starting sheet, can go without one. */
            name?: string;
            /** @description `party` by default; `opposition`, or any other id, for the rest. */
            side?: string;
            /** @description Lets several characters be named, and act, as one. */
            group?: string;
            /**
             * Hidden from the players
             * @description Only the GMs, and a seat that holds it, know of a hidden character.
             */
            hidden?: boolean;
            /**
             * Veiled: name and numbers kept from the players
             * @description The players see it, and whether it is hurt or down, but not its true name or its numbers.
             */
            veiled?: boolean;
            /**
             * Known to the players as
             * @description What the players call it while it is veiled. By default, "Stranger".
             */
            alias?: string;
            /** @description Who they are, in your own words. */
            description?: string | null;
            /** @description Which moves are open. A party character has those that the built-in moves ask for. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.change
         * @description Change a sheet, or hide, veil or reveal its character. What is left out stays as it was.
         * @example {
         *       "type": "character.change",
         *       "character": "lurker",
         *       "hidden": false,
         *       "armor": 1
         *     }
         */
        CharacterChangeCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.change";
            character: string;
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /**
             * Wound limit
             * @description Reaching it puts the character down; null for no limit.
             */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            conditions?: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Bonuses to the next roll */
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Ongoing bonuses */
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @description Default: `1`. */
                value?: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity?: number;
            /** @description Time Slots left today. */
            timeSlots?: number;
            /**
             * Mana Track
             * @description A Student or Caster has one anyway. Its size follows from the attributes.
             */
            manaTrack?: {
                /** @description Default: `0`. */
                ticks?: number;
                size?: number;
            };
            /** @description By default, the five printed ones. */
            glyphs?: string[];
            lockedGlyphs?: string[];
            /** @description Glyph Mastery clocks. */
            glyphClocks?: {
                glyph: string;
                /** @description Default: `0`. */
                segments?: number;
                /** @description Casts in which it counts as unlocked. Default: `0`. */
                provisionalUses?: number;
            }[];
            /** @description With none, there is no limit. */
            schools?: ("projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic")[];
            /** @description Spells with a Spell Clock. */
            patterns?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description Written formulas: Mastered, unless a flaw or a clock says otherwise. */
            grimoire?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            projects?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
                complexity: number;
                /** @description Default: `0`. */
                progress?: number;
            }[];
            inventory?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
            }[];
            recipes?: (string | {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            })[];
            proficiency?: number;
            /**
             * In combat
             * @description Purchased rules that change a round's budget.
             */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /**
             * Essence warrior
             * @description Makes the character a warrior of the Essence game.
             */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /**
                 * Is a Character
                 * @description The Character battlefield role.
                 */
                character?: boolean;
                broken?: boolean;
                pool?: number;
                spells?: {
                    id?: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["Effect"][];
                }[];
            };
            /**
             * Mana Deck mage
             * @description Makes the character a mage of the Mana Deck game.
             */
            mage?: {
                /** @description Cast Spells: how many cards the mage draws. */
                skill?: number;
                life?: number;
                spellBook?: ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                    cost: string | number;
                } | ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** Type line */
                    type_line: string;
                    /** Mana cost */
                    mana_cost?: string;
                    /** Card faces */
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
                /** @description The book has grown in play, so it may cost more than the skill. */
                seasoned?: boolean;
                permanents?: {
                    name: string;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                }[];
            };
            name?: string;
            /** @description `party` by default; `opposition`, or any other id, for the rest. */
            side?: string;
            /** @description Lets several characters be named, and act, as one. */
            group?: string;
            /**
             * Hidden from the players
             * @description Only the GMs, and a seat that holds it, know of a hidden character.
             */
            hidden?: boolean;
            /**
             * Veiled: name and numbers kept from the players
             * @description The players see it, and whether it is hurt or down, but not its true name or its numbers.
             */
            veiled?: boolean;
            /**
             * Known to the players as
             * @description What the players call it while it is veiled. By default, "Stranger".
             */
            alias?: string;
            /** @description Who they are, in your own words. */
            description?: string | null;
            /** @description Which moves are open. A party character has those that the built-in moves ask for. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.remove
         * @description Take a character out of the campaign, and out of every open flow.
         * @example {
         *       "type": "character.remove",
         *       "character": "lurker"
         *     }
         */
        CharacterRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.remove";
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.propose
         * @description Ask the GM to let you play a character. Only you and the GM see the sheet until it is approved.
         * @example {
         *       "type": "character.propose",
         *       "name": "Wren",
         *       "description": "A courier who knows every roof.",
         *       "attributes": {
         *         "physical": 3,
         *         "wilpower": 1
         *       },
         *       "inventory": [
         *         {
         *           "name": "Torch"
         *         }
         *       ]
         *     }
         */
        CharacterProposeCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.propose";
            /** @description By default it is made from the name. Using it again replaces the proposal. */
            id?: string;
            /** @description One of the packs' `startingSheets`. The other fields go on top of it. */
            startingSheet?: string;
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /**
             * Wound limit
             * @description Reaching it puts the character down; null for no limit.
             */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            conditions?: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Bonuses to the next roll */
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Ongoing bonuses */
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @description Default: `1`. */
                value?: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity?: number;
            /** @description Time Slots left today. */
            timeSlots?: number;
            /**
             * Mana Track
             * @description A Student or Caster has one anyway. Its size follows from the attributes.
             */
            manaTrack?: {
                /** @description Default: `0`. */
                ticks?: number;
                size?: number;
            };
            /** @description By default, the five printed ones. */
            glyphs?: string[];
            lockedGlyphs?: string[];
            /** @description Glyph Mastery clocks. */
            glyphClocks?: {
                glyph: string;
                /** @description Default: `0`. */
                segments?: number;
                /** @description Casts in which it counts as unlocked. Default: `0`. */
                provisionalUses?: number;
            }[];
            /** @description With none, there is no limit. */
            schools?: ("projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic")[];
            /** @description Spells with a Spell Clock. */
            patterns?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description Written formulas: Mastered, unless a flaw or a clock says otherwise. */
            grimoire?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            projects?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
                complexity: number;
                /** @description Default: `0`. */
                progress?: number;
            }[];
            inventory?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
            }[];
            recipes?: (string | {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            })[];
            proficiency?: number;
            /**
             * In combat
             * @description Purchased rules that change a round's budget.
             */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /**
             * Essence warrior
             * @description Makes the character a warrior of the Essence game.
             */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /**
                 * Is a Character
                 * @description The Character battlefield role.
                 */
                character?: boolean;
                broken?: boolean;
                pool?: number;
                spells?: {
                    id?: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["Effect"][];
                }[];
            };
            /**
             * Mana Deck mage
             * @description Makes the character a mage of the Mana Deck game.
             */
            mage?: {
                /** @description Cast Spells: how many cards the mage draws. */
                skill?: number;
                life?: number;
                spellBook?: ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                    cost: string | number;
                } | ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** Type line */
                    type_line: string;
                    /** Mana cost */
                    mana_cost?: string;
                    /** Card faces */
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
                /** @description The book has grown in play, so it may cost more than the skill. */
                seasoned?: boolean;
                permanents?: {
                    name: string;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                }[];
            };
            name: string;
            /** @description `party` by default; `opposition`, or any other id, for the rest. */
            side?: string;
            /** @description Lets several characters be named, and act, as one. */
            group?: string;
            /**
             * Hidden from the players
             * @description Only the GMs, and a seat that holds it, know of a hidden character.
             */
            hidden?: boolean;
            /**
             * Veiled: name and numbers kept from the players
             * @description The players see it, and whether it is hurt or down, but not its true name or its numbers.
             */
            veiled?: boolean;
            /**
             * Known to the players as
             * @description What the players call it while it is veiled. By default, "Stranger".
             */
            alias?: string;
            /** @description Who they are, in your own words. */
            description?: string | null;
            /** @description Which moves are open. A party character has those that the built-in moves ask for. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.withdraw
         * @description Take back a character that you have proposed.
         * @example {
         *       "type": "character.withdraw",
         *       "character": "pip"
         *     }
         */
        CharacterWithdrawCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.withdraw";
            character: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.approve
         * @description Put a proposed character in play, on its player's seat. What you leave out stays as it was proposed.
         * @example {
         *       "type": "character.approve",
         *       "character": "wren",
         *       "attributes": {
         *         "physical": 2,
         *         "wilpower": 0,
         *         "willpower": 1
         *       }
         *     }
         */
        CharacterApproveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.approve";
            /** @description One of `state.proposals`. */
            character: string;
            /** @description Its id in play. By default, the proposal's. */
            id?: string;
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /**
             * Wound limit
             * @description Reaching it puts the character down; null for no limit.
             */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            conditions?: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Bonuses to the next roll */
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Ongoing bonuses */
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @description Default: `1`. */
                value?: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity?: number;
            /** @description Time Slots left today. */
            timeSlots?: number;
            /**
             * Mana Track
             * @description A Student or Caster has one anyway. Its size follows from the attributes.
             */
            manaTrack?: {
                /** @description Default: `0`. */
                ticks?: number;
                size?: number;
            };
            /** @description By default, the five printed ones. */
            glyphs?: string[];
            lockedGlyphs?: string[];
            /** @description Glyph Mastery clocks. */
            glyphClocks?: {
                glyph: string;
                /** @description Default: `0`. */
                segments?: number;
                /** @description Casts in which it counts as unlocked. Default: `0`. */
                provisionalUses?: number;
            }[];
            /** @description With none, there is no limit. */
            schools?: ("projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic")[];
            /** @description Spells with a Spell Clock. */
            patterns?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description Written formulas: Mastered, unless a flaw or a clock says otherwise. */
            grimoire?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            projects?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
                complexity: number;
                /** @description Default: `0`. */
                progress?: number;
            }[];
            inventory?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
            }[];
            recipes?: (string | {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            })[];
            proficiency?: number;
            /**
             * In combat
             * @description Purchased rules that change a round's budget.
             */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /**
             * Essence warrior
             * @description Makes the character a warrior of the Essence game.
             */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /**
                 * Is a Character
                 * @description The Character battlefield role.
                 */
                character?: boolean;
                broken?: boolean;
                pool?: number;
                spells?: {
                    id?: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["Effect"][];
                }[];
            };
            /**
             * Mana Deck mage
             * @description Makes the character a mage of the Mana Deck game.
             */
            mage?: {
                /** @description Cast Spells: how many cards the mage draws. */
                skill?: number;
                life?: number;
                spellBook?: ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                    cost: string | number;
                } | ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** Type line */
                    type_line: string;
                    /** Mana cost */
                    mana_cost?: string;
                    /** Card faces */
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
                /** @description The book has grown in play, so it may cost more than the skill. */
                seasoned?: boolean;
                permanents?: {
                    name: string;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                }[];
            };
            name?: string;
            /** @description `party` by default; `opposition`, or any other id, for the rest. */
            side?: string;
            /** @description Lets several characters be named, and act, as one. */
            group?: string;
            /**
             * Hidden from the players
             * @description Only the GMs, and a seat that holds it, know of a hidden character.
             */
            hidden?: boolean;
            /**
             * Veiled: name and numbers kept from the players
             * @description The players see it, and whether it is hurt or down, but not its true name or its numbers.
             */
            veiled?: boolean;
            /**
             * Known to the players as
             * @description What the players call it while it is veiled. By default, "Stranger".
             */
            alias?: string;
            /** @description Who they are, in your own words. */
            description?: string | null;
            /** @description Which moves are open. A party character has those that the built-in moves ask for. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.decline
         * @description Turn down a proposed character. Its player can propose again.
         * @example {
         *       "type": "character.decline",
         *       "character": "old-gruff",
         *       "reason": "One each, for now"
         *     }
         */
        CharacterDeclineCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.decline";
            /** @description One of `state.proposals`. */
            character: string;
            /** @description The player reads it. */
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * note.add
         * @description Write something into the log, for the table or as a whisper.
         * @example {
         *       "type": "note.add",
         *       "text": "I took the key.",
         *       "secret": true
         *     }
         */
        NoteAddCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "note.add";
            /** Note */
            text: string;
            /** @description Only its writer and the GMs see it. */
            secret?: boolean;
            /**
             * Whisper to
             * @description Only their players, its writer and the GMs see it.
             */
            to?: string[];
            meta?: components["schemas"]["Meta"];
        };
        /**
         * gm.apply
         * @description Apply effects outside any move: a correction, a rest, a reward.
         * @example {
         *       "type": "gm.apply",
         *       "effects": [
         *         {
         *           "type": "clear-scene-mark",
         *           "name": "bleeding signature (smoke)"
         *         }
         *       ],
         *       "reason": "A ruling"
         *     }
         */
        GmApplyCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gm.apply";
            effects: components["schemas"]["AimedEffect"][];
            reason?: string;
            /**
             * Your own dice for amounts
             * @description Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.
             */
            amountDice?: {
                [key: string]: number[];
            };
            meta?: components["schemas"]["Meta"];
        };
        /**
         * dice.roll
         * @description Roll any dice, outside a move.
         * @example {
         *       "type": "dice.roll",
         *       "formula": "4d6kh3 + physical",
         *       "reason": "The climb"
         *     }
         */
        DiceRollCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice.roll";
            /**
             * Dice
             * @description Such as 2d6 + 1, d20 + physical, 4d6kh3, d66, d% or 4dF.
             * @example 2d6
             */
            formula: string;
            /** What for */
            reason?: string;
            /** @description Who rolls. By default, a player's only character. */
            character?: string;
            /** @description Only the roller and the GMs see it. */
            secret?: boolean;
            /**
             * Your own dice
             * @description Real dice, in a campaign that takes them.
             */
            dice?: number[];
            meta?: components["schemas"]["Meta"];
        };
        /** @description A change. With no `to`, it lands on whoever acts. */
        Effect: components["schemas"]["WoundEffect"] | components["schemas"]["DamageEffect"] | components["schemas"]["HealEffect"] | components["schemas"]["MarkEffect"] | components["schemas"]["ClearMarkEffect"] | components["schemas"]["MarkSceneEffect"] | components["schemas"]["ClearSceneMarkEffect"] | components["schemas"]["GainEffect"] | components["schemas"]["SpendEffect"] | components["schemas"]["LoseEffect"] | components["schemas"]["TickClockEffect"] | components["schemas"]["ForwardEffect"] | components["schemas"]["ClearForwardEffect"] | components["schemas"]["OngoingEffect"] | components["schemas"]["ClearOngoingEffect"] | components["schemas"]["BondEffect"] | components["schemas"]["StartMoveEffect"] | components["schemas"]["SoftenAttackEffect"] | components["schemas"]["LandAttackEffect"] | components["schemas"]["LoseSanityEffect"] | components["schemas"]["RestoreSanityEffect"] | components["schemas"]["SpendTimeEffect"] | components["schemas"]["GainTimeEffect"] | components["schemas"]["MarkTicksEffect"] | components["schemas"]["RestoreTicksEffect"] | components["schemas"]["LockGlyphEffect"] | components["schemas"]["FreeGlyphEffect"] | components["schemas"]["MarkSpellClockEffect"] | components["schemas"]["RememberRulingEffect"] | components["schemas"]["MarkGlyphClockEffect"] | components["schemas"]["GrantProvisionalUseEffect"] | components["schemas"]["SpendProvisionalUseEffect"] | components["schemas"]["PayForSpellEffect"] | components["schemas"]["StudyEffect"] | components["schemas"]["WriteFormulaEffect"] | components["schemas"]["BeginProjectEffect"] | components["schemas"]["ProgressEffect"] | components["schemas"]["AbandonProjectEffect"] | components["schemas"]["FlawEffect"] | components["schemas"]["BeginInscriptionEffect"] | components["schemas"]["GainItemEffect"] | components["schemas"]["LoseItemEffect"] | components["schemas"]["GainEssenceEffect"] | components["schemas"]["LoseEssenceEffect"] | components["schemas"]["LoseLifeEffect"] | components["schemas"]["GainLifeEffect"] | components["schemas"]["AdjustEffect"];
        /**
         * wound
         * @description Take Wounds, whatever the armor.
         */
        WoundEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * damage
         * @description Take damage: a Wound for each point that armor does not stop.
         */
        DamageEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage";
            /** On whom */
            to?: string | string[];
            /** @description By default the dealer's damage, or 1. */
            amount?: number;
            /**
             * Dealt by
             * @description The dealer.
             */
            from?: string;
            /** @description Default: `0`. */
            plus?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * heal
         * @description Heal Wounds.
         */
        HealEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heal";
            /** On whom */
            to?: string | string[];
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark
         * @description Put a named condition on a character.
         */
        MarkEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark";
            /** On whom */
            to?: string | string[];
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-mark
         * @description Take a condition off a character.
         */
        ClearMarkEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-mark";
            /** On whom */
            to?: string | string[];
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-scene
         * @description Put a named mark, such as a hazard, on the scene.
         */
        MarkSceneEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-scene";
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-scene-mark
         * @description Take a mark off the scene.
         */
        ClearSceneMarkEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-scene-mark";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain
         * @description Gain some of a resource, up to its `max`.
         */
        GainEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain";
            /** On whom */
            to?: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend
         * @description Pay some of a resource. It is refused if there is too little.
         */
        SpendEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend";
            /** On whom */
            to?: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose
         * @description Lose some of a resource, or all that there is.
         */
        LoseEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose";
            /** On whom */
            to?: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * tick-clock
         * @description Fill segments of a clock, or empty them.
         */
        TickClockEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tick-clock";
            clock: string;
            /**
             * Segments
             * @description A negative number turns it back. Default: `1`.
             */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * forward
         * @description Add to the character's next roll.
         */
        ForwardEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forward";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            value?: number;
            /**
             * Only when
             * @description A flag that the declaration must set, such as `actingOnAnswers`.
             */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
            /**
             * Until the end of the
             * @description If it is still unused when this ends, it is lost.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-forward
         * @description Take away all Forward.
         */
        ClearForwardEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-forward";
            /** On whom */
            to?: string | string[];
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * ongoing
         * @description Add to the character's rolls until something ends.
         */
        OngoingEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ongoing";
            /** On whom */
            to?: string | string[];
            /** @description One of the same name is replaced, so it does not stack with itself. */
            name: string;
            /** @description Default: `1`. */
            value?: number;
            /** @description The only move that it counts for. */
            move?: string;
            /** @description It counts only for rolls with this attribute. */
            attribute?: string;
            /**
             * Until the end of the
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-ongoing
         * @description End an ongoing modifier, if the character has it.
         */
        ClearOngoingEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-ongoing";
            /** On whom */
            to?: string | string[];
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * bond
         * @description Raise or lower the character's bond with another.
         */
        BondEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bond";
            /** On whom */
            to?: string | string[];
            with: string;
            /** @description Default: `1`. */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * start-move
         * @description Begin a move for the character, whatever their roles.
         */
        StartMoveEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start-move";
            /** On whom */
            to?: string | string[];
            move: string;
            /** @description What the character does, for the story to tell. */
            text?: string;
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            target?: string;
            declaration?: {
                [key: string]: unknown;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * soften-attack
         * @description Lessen the attack that this move answers.
         */
        SoftenAttackEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soften-attack";
            /** @description What gets through; by default, all of it. */
            damage?: "half" | number;
            avoidsCondition?: boolean;
            /** @description Nothing of the attack lands. */
            negates?: boolean;
            /** @description Who is hit instead. */
            takenBy?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * land-attack
         * @description Take what is left of an attack, once this move has softened it.
         */
        LandAttackEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land-attack";
            /** On whom */
            to?: string | string[];
            attack: {
                damage?: number;
                condition?: string;
            };
            /** @description By default, whom the effect is for. */
            aimedAt?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-sanity
         * @description Lose Sanity. At 0 the character is a Hollow.
         */
        LoseSanityEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-sanity";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-sanity
         * @description Regain Sanity.
         */
        RestoreSanityEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-sanity";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-time
         * @description Use Time Slots. It is refused if the day has too few left.
         */
        SpendTimeEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-time";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-time
         * @description Get Time Slots for today.
         */
        GainTimeEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-time";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-ticks
         * @description Mark ticks on the Mana Track.
         */
        MarkTicksEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-ticks";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-ticks
         * @description Clear ticks from the Mana Track.
         */
        RestoreTicksEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-ticks";
            /** On whom */
            to?: string | string[];
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lock-glyph
         * @description Shut a glyph off until the scene ends.
         */
        LockGlyphEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lock-glyph";
            /** On whom */
            to?: string | string[];
            glyph: string;
            /**
             * @description By default, the scene.
             * @enum {string}
             */
            until?: "action" | "scene";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * free-glyph
         * @description Lift the lock on a glyph early.
         */
        FreeGlyphEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "free-glyph";
            /** On whom */
            to?: string | string[];
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-spell-clock
         * @description Mark segments on the Spell Clock of a spell's pattern.
         */
        MarkSpellClockEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-spell-clock";
            /** On whom */
            to?: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * remember-ruling
         * @description Keep the GM's ruling with the spell's pattern, for the next cast by its id.
         */
        RememberRulingEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "remember-ruling";
            /** On whom */
            to?: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-glyph-clock
         * @description Mark segments on a glyph's Mastery clock.
         */
        MarkGlyphClockEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-glyph-clock";
            /** On whom */
            to?: string | string[];
            glyph: string;
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * grant-provisional-use
         * @description Allow one clean cast with a glyph that is not unlocked.
         */
        GrantProvisionalUseEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "grant-provisional-use";
            /** On whom */
            to?: string | string[];
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-provisional-use
         * @description Use up a provisional use of each of these glyphs that has one.
         */
        SpendProvisionalUseEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-provisional-use";
            /** On whom */
            to?: string | string[];
            glyphs: string[];
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * pay-for-spell
         * @description Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.
         */
        PayForSpellEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay-for-spell";
            /** On whom */
            to?: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            payer?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * study
         * @description Mark segments on a Spell Clock, and pay Study Points for those that fit.
         */
        StudyEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "study";
            /** On whom */
            to?: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            segments: number;
            /** @description Study Points for each segment. Default: `1`. */
            rate?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * write-formula
         * @description Put a spell in the Grimoire: a Provisional Thesis if it has a flaw, and otherwise Mastered.
         */
        WriteFormulaEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "write-formula";
            /** On whom */
            to?: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            name?: string;
            requirements?: string[];
            flaw?: string;
            /**
             * @description It works when the GM confirms the requirements.
             * @enum {string}
             */
            benefit?: "reduce-cost" | "ignore-complication";
            /** @description What the Grimoire says can go wrong with it. */
            riskSignature?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-project
         * @description Start a project, unless it is under way. Its Complexity is fixed from then on.
         */
        BeginProjectEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-project";
            /** On whom */
            to?: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            complexity: number;
            effect?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * progress
         * @description Gain Progress. When it reaches the Complexity, the thing enters the inventory.
         */
        ProgressEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "progress";
            /** On whom */
            to?: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            /** @description With false it stays a project, so that it can still take a flaw. Default: `true`. */
            finish?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * abandon-project
         * @description End a project with nothing made. The next attempt starts afresh.
         */
        AbandonProjectEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abandon-project";
            /** On whom */
            to?: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * flaw
         * @description Give a project a flaw, which stays on the finished thing.
         */
        FlawEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flaw";
            /** On whom */
            to?: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            flaw: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-inscription
         * @description Start an Artifice project, unless it is under way.
         */
        BeginInscriptionEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-inscription";
            /** On whom */
            to?: string | string[];
            name: string;
            effect?: string;
            formula?: string;
            glyphs?: string[];
            complexity: number;
            /** @description Default: `true`. */
            inRecall?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-item
         * @description Put an item in the inventory, beside what is there.
         */
        GainItemEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-item";
            /** On whom */
            to?: string | string[];
            name: string;
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            /** @description What it does when it is used. */
            effect?: string;
            /** @description What using it does to its targets. */
            effects?: unknown[];
            /** @description The inscribed spell, by its id in the maker's Grimoire. */
            formula?: string;
            glyphs?: string[];
            /**
             * @description Written, for a Mastered inscription.
             * @enum {string}
             */
            riskSignature?: "written" | "improvised";
            /** @description What the Grimoire says of that risk. */
            risk?: string;
            /** @description Default: `[]`. */
            flaws?: string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-item
         * @description Take an item out of the inventory. It is refused if the character has too few.
         */
        LoseItemEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-item";
            /** On whom */
            to?: string | string[];
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-essence
         * @description Gain Essence, up to the cap.
         */
        GainEssenceEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-essence";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-essence
         * @description Lose Essence, or all that there is.
         */
        LoseEssenceEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-essence";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-life
         * @description Lose some of a mage's life.
         */
        LoseLifeEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-life";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-life
         * @description Add to a mage's life.
         */
        GainLifeEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-life";
            /** On whom */
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * adjust
         * @description Raise, lower or set any number on the sheet, as far as its bounds allow.
         */
        AdjustEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjust";
            /** On whom */
            to?: string | string[];
            /** @description Its path on the sheet, such as `armor`, `attributes.might` or `resources.coin`. */
            number: string;
            /** @description What is added. By default 1, unless the number is set. */
            by?: number;
            /** Set it to */
            set?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /** @description A change that says whom it lands on. */
        AimedEffect: components["schemas"]["WoundAimedEffect"] | components["schemas"]["DamageAimedEffect"] | components["schemas"]["HealAimedEffect"] | components["schemas"]["MarkAimedEffect"] | components["schemas"]["ClearMarkAimedEffect"] | components["schemas"]["MarkSceneAimedEffect"] | components["schemas"]["ClearSceneMarkAimedEffect"] | components["schemas"]["GainAimedEffect"] | components["schemas"]["SpendAimedEffect"] | components["schemas"]["LoseAimedEffect"] | components["schemas"]["TickClockAimedEffect"] | components["schemas"]["ForwardAimedEffect"] | components["schemas"]["ClearForwardAimedEffect"] | components["schemas"]["OngoingAimedEffect"] | components["schemas"]["ClearOngoingAimedEffect"] | components["schemas"]["BondAimedEffect"] | components["schemas"]["StartMoveAimedEffect"] | components["schemas"]["SoftenAttackAimedEffect"] | components["schemas"]["LandAttackAimedEffect"] | components["schemas"]["LoseSanityAimedEffect"] | components["schemas"]["RestoreSanityAimedEffect"] | components["schemas"]["SpendTimeAimedEffect"] | components["schemas"]["GainTimeAimedEffect"] | components["schemas"]["MarkTicksAimedEffect"] | components["schemas"]["RestoreTicksAimedEffect"] | components["schemas"]["LockGlyphAimedEffect"] | components["schemas"]["FreeGlyphAimedEffect"] | components["schemas"]["MarkSpellClockAimedEffect"] | components["schemas"]["RememberRulingAimedEffect"] | components["schemas"]["MarkGlyphClockAimedEffect"] | components["schemas"]["GrantProvisionalUseAimedEffect"] | components["schemas"]["SpendProvisionalUseAimedEffect"] | components["schemas"]["PayForSpellAimedEffect"] | components["schemas"]["StudyAimedEffect"] | components["schemas"]["WriteFormulaAimedEffect"] | components["schemas"]["BeginProjectAimedEffect"] | components["schemas"]["ProgressAimedEffect"] | components["schemas"]["AbandonProjectAimedEffect"] | components["schemas"]["FlawAimedEffect"] | components["schemas"]["BeginInscriptionAimedEffect"] | components["schemas"]["GainItemAimedEffect"] | components["schemas"]["LoseItemAimedEffect"] | components["schemas"]["GainEssenceAimedEffect"] | components["schemas"]["LoseEssenceAimedEffect"] | components["schemas"]["LoseLifeAimedEffect"] | components["schemas"]["GainLifeAimedEffect"] | components["schemas"]["AdjustAimedEffect"];
        /**
         * wound
         * @description Take Wounds, whatever the armor.
         */
        WoundAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * damage
         * @description Take damage: a Wound for each point that armor does not stop.
         */
        DamageAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage";
            /** On whom */
            to: string | string[];
            /** @description By default the dealer's damage, or 1. */
            amount?: number;
            /**
             * Dealt by
             * @description The dealer.
             */
            from?: string;
            /** @description Default: `0`. */
            plus?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * heal
         * @description Heal Wounds.
         */
        HealAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heal";
            /** On whom */
            to: string | string[];
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark
         * @description Put a named condition on a character.
         */
        MarkAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark";
            /** On whom */
            to: string | string[];
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-mark
         * @description Take a condition off a character.
         */
        ClearMarkAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-mark";
            /** On whom */
            to: string | string[];
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-scene
         * @description Put a named mark, such as a hazard, on the scene.
         */
        MarkSceneAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-scene";
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-scene-mark
         * @description Take a mark off the scene.
         */
        ClearSceneMarkAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-scene-mark";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain
         * @description Gain some of a resource, up to its `max`.
         */
        GainAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain";
            /** On whom */
            to: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend
         * @description Pay some of a resource. It is refused if there is too little.
         */
        SpendAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend";
            /** On whom */
            to: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose
         * @description Lose some of a resource, or all that there is.
         */
        LoseAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose";
            /** On whom */
            to: string | string[];
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * tick-clock
         * @description Fill segments of a clock, or empty them.
         */
        TickClockAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tick-clock";
            clock: string;
            /**
             * Segments
             * @description A negative number turns it back. Default: `1`.
             */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * forward
         * @description Add to the character's next roll.
         */
        ForwardAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forward";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            value?: number;
            /**
             * Only when
             * @description A flag that the declaration must set, such as `actingOnAnswers`.
             */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
            /**
             * Until the end of the
             * @description If it is still unused when this ends, it is lost.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-forward
         * @description Take away all Forward.
         */
        ClearForwardAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-forward";
            /** On whom */
            to: string | string[];
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * ongoing
         * @description Add to the character's rolls until something ends.
         */
        OngoingAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ongoing";
            /** On whom */
            to: string | string[];
            /** @description One of the same name is replaced, so it does not stack with itself. */
            name: string;
            /** @description Default: `1`. */
            value?: number;
            /** @description The only move that it counts for. */
            move?: string;
            /** @description It counts only for rolls with this attribute. */
            attribute?: string;
            /**
             * Until the end of the
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-ongoing
         * @description End an ongoing modifier, if the character has it.
         */
        ClearOngoingAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-ongoing";
            /** On whom */
            to: string | string[];
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * bond
         * @description Raise or lower the character's bond with another.
         */
        BondAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bond";
            /** On whom */
            to: string | string[];
            with: string;
            /** @description Default: `1`. */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * start-move
         * @description Begin a move for the character, whatever their roles.
         */
        StartMoveAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start-move";
            /** On whom */
            to: string | string[];
            move: string;
            /** @description What the character does, for the story to tell. */
            text?: string;
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            target?: string;
            declaration?: {
                [key: string]: unknown;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * soften-attack
         * @description Lessen the attack that this move answers.
         */
        SoftenAttackAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soften-attack";
            /** @description What gets through; by default, all of it. */
            damage?: "half" | number;
            avoidsCondition?: boolean;
            /** @description Nothing of the attack lands. */
            negates?: boolean;
            /** @description Who is hit instead. */
            takenBy?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * land-attack
         * @description Take what is left of an attack, once this move has softened it.
         */
        LandAttackAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land-attack";
            /** On whom */
            to: string | string[];
            attack: {
                damage?: number;
                condition?: string;
            };
            /** @description By default, whom the effect is for. */
            aimedAt?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-sanity
         * @description Lose Sanity. At 0 the character is a Hollow.
         */
        LoseSanityAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-sanity";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-sanity
         * @description Regain Sanity.
         */
        RestoreSanityAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-sanity";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-time
         * @description Use Time Slots. It is refused if the day has too few left.
         */
        SpendTimeAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-time";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-time
         * @description Get Time Slots for today.
         */
        GainTimeAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-time";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-ticks
         * @description Mark ticks on the Mana Track.
         */
        MarkTicksAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-ticks";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-ticks
         * @description Clear ticks from the Mana Track.
         */
        RestoreTicksAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-ticks";
            /** On whom */
            to: string | string[];
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lock-glyph
         * @description Shut a glyph off until the scene ends.
         */
        LockGlyphAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lock-glyph";
            /** On whom */
            to: string | string[];
            glyph: string;
            /**
             * @description By default, the scene.
             * @enum {string}
             */
            until?: "action" | "scene";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * free-glyph
         * @description Lift the lock on a glyph early.
         */
        FreeGlyphAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "free-glyph";
            /** On whom */
            to: string | string[];
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-spell-clock
         * @description Mark segments on the Spell Clock of a spell's pattern.
         */
        MarkSpellClockAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-spell-clock";
            /** On whom */
            to: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * remember-ruling
         * @description Keep the GM's ruling with the spell's pattern, for the next cast by its id.
         */
        RememberRulingAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "remember-ruling";
            /** On whom */
            to: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-glyph-clock
         * @description Mark segments on a glyph's Mastery clock.
         */
        MarkGlyphClockAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-glyph-clock";
            /** On whom */
            to: string | string[];
            glyph: string;
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * grant-provisional-use
         * @description Allow one clean cast with a glyph that is not unlocked.
         */
        GrantProvisionalUseAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "grant-provisional-use";
            /** On whom */
            to: string | string[];
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-provisional-use
         * @description Use up a provisional use of each of these glyphs that has one.
         */
        SpendProvisionalUseAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-provisional-use";
            /** On whom */
            to: string | string[];
            glyphs: string[];
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * pay-for-spell
         * @description Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.
         */
        PayForSpellAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay-for-spell";
            /** On whom */
            to: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            payer?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * study
         * @description Mark segments on a Spell Clock, and pay Study Points for those that fit.
         */
        StudyAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "study";
            /** On whom */
            to: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            segments: number;
            /** @description Study Points for each segment. Default: `1`. */
            rate?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * write-formula
         * @description Put a spell in the Grimoire: a Provisional Thesis if it has a flaw, and otherwise Mastered.
         */
        WriteFormulaAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "write-formula";
            /** On whom */
            to: string | string[];
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            name?: string;
            requirements?: string[];
            flaw?: string;
            /**
             * @description It works when the GM confirms the requirements.
             * @enum {string}
             */
            benefit?: "reduce-cost" | "ignore-complication";
            /** @description What the Grimoire says can go wrong with it. */
            riskSignature?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-project
         * @description Start a project, unless it is under way. Its Complexity is fixed from then on.
         */
        BeginProjectAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-project";
            /** On whom */
            to: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            complexity: number;
            effect?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * progress
         * @description Gain Progress. When it reaches the Complexity, the thing enters the inventory.
         */
        ProgressAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "progress";
            /** On whom */
            to: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            /** @description With false it stays a project, so that it can still take a flaw. Default: `true`. */
            finish?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * abandon-project
         * @description End a project with nothing made. The next attempt starts afresh.
         */
        AbandonProjectAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abandon-project";
            /** On whom */
            to: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * flaw
         * @description Give a project a flaw, which stays on the finished thing.
         */
        FlawAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flaw";
            /** On whom */
            to: string | string[];
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            flaw: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-inscription
         * @description Start an Artifice project, unless it is under way.
         */
        BeginInscriptionAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-inscription";
            /** On whom */
            to: string | string[];
            name: string;
            effect?: string;
            formula?: string;
            glyphs?: string[];
            complexity: number;
            /** @description Default: `true`. */
            inRecall?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-item
         * @description Put an item in the inventory, beside what is there.
         */
        GainItemAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-item";
            /** On whom */
            to: string | string[];
            name: string;
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            /** @description What it does when it is used. */
            effect?: string;
            /** @description What using it does to its targets. */
            effects?: unknown[];
            /** @description The inscribed spell, by its id in the maker's Grimoire. */
            formula?: string;
            glyphs?: string[];
            /**
             * @description Written, for a Mastered inscription.
             * @enum {string}
             */
            riskSignature?: "written" | "improvised";
            /** @description What the Grimoire says of that risk. */
            risk?: string;
            /** @description Default: `[]`. */
            flaws?: string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-item
         * @description Take an item out of the inventory. It is refused if the character has too few.
         */
        LoseItemAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-item";
            /** On whom */
            to: string | string[];
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-essence
         * @description Gain Essence, up to the cap.
         */
        GainEssenceAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-essence";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-essence
         * @description Lose Essence, or all that there is.
         */
        LoseEssenceAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-essence";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-life
         * @description Lose some of a mage's life.
         */
        LoseLifeAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-life";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-life
         * @description Add to a mage's life.
         */
        GainLifeAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-life";
            /** On whom */
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * adjust
         * @description Raise, lower or set any number on the sheet, as far as its bounds allow.
         */
        AdjustAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjust";
            /** On whom */
            to: string | string[];
            /** @description Its path on the sheet, such as `armor`, `attributes.might` or `resources.coin`. */
            number: string;
            /** @description What is added. By default 1, unless the number is set. */
            by?: number;
            /** Set it to */
            set?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /** @description A change that lands on whoever pays it. */
        Cost: components["schemas"]["WoundCost"] | components["schemas"]["DamageCost"] | components["schemas"]["HealCost"] | components["schemas"]["MarkCost"] | components["schemas"]["ClearMarkCost"] | components["schemas"]["MarkSceneCost"] | components["schemas"]["ClearSceneMarkCost"] | components["schemas"]["GainCost"] | components["schemas"]["SpendCost"] | components["schemas"]["LoseCost"] | components["schemas"]["TickClockCost"] | components["schemas"]["ForwardCost"] | components["schemas"]["ClearForwardCost"] | components["schemas"]["OngoingCost"] | components["schemas"]["ClearOngoingCost"] | components["schemas"]["BondCost"] | components["schemas"]["StartMoveCost"] | components["schemas"]["SoftenAttackCost"] | components["schemas"]["LandAttackCost"] | components["schemas"]["LoseSanityCost"] | components["schemas"]["RestoreSanityCost"] | components["schemas"]["SpendTimeCost"] | components["schemas"]["GainTimeCost"] | components["schemas"]["MarkTicksCost"] | components["schemas"]["RestoreTicksCost"] | components["schemas"]["LockGlyphCost"] | components["schemas"]["FreeGlyphCost"] | components["schemas"]["MarkSpellClockCost"] | components["schemas"]["RememberRulingCost"] | components["schemas"]["MarkGlyphClockCost"] | components["schemas"]["GrantProvisionalUseCost"] | components["schemas"]["SpendProvisionalUseCost"] | components["schemas"]["PayForSpellCost"] | components["schemas"]["StudyCost"] | components["schemas"]["WriteFormulaCost"] | components["schemas"]["BeginProjectCost"] | components["schemas"]["ProgressCost"] | components["schemas"]["AbandonProjectCost"] | components["schemas"]["FlawCost"] | components["schemas"]["BeginInscriptionCost"] | components["schemas"]["GainItemCost"] | components["schemas"]["LoseItemCost"] | components["schemas"]["GainEssenceCost"] | components["schemas"]["LoseEssenceCost"] | components["schemas"]["LoseLifeCost"] | components["schemas"]["GainLifeCost"] | components["schemas"]["AdjustCost"];
        /**
         * wound
         * @description Take Wounds, whatever the armor.
         */
        WoundCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * damage
         * @description Take damage: a Wound for each point that armor does not stop.
         */
        DamageCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage";
            /** @description By default the dealer's damage, or 1. */
            amount?: number;
            /**
             * Dealt by
             * @description The dealer.
             */
            from?: string;
            /** @description Default: `0`. */
            plus?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * heal
         * @description Heal Wounds.
         */
        HealCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heal";
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark
         * @description Put a named condition on a character.
         */
        MarkCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark";
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-mark
         * @description Take a condition off a character.
         */
        ClearMarkCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-mark";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-scene
         * @description Put a named mark, such as a hazard, on the scene.
         */
        MarkSceneCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-scene";
            name: string;
            /**
             * Until the end of the
             * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-scene-mark
         * @description Take a mark off the scene.
         */
        ClearSceneMarkCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-scene-mark";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain
         * @description Gain some of a resource, up to its `max`.
         */
        GainCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain";
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend
         * @description Pay some of a resource. It is refused if there is too little.
         */
        SpendCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend";
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose
         * @description Lose some of a resource, or all that there is.
         */
        LoseCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose";
            resource: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * tick-clock
         * @description Fill segments of a clock, or empty them.
         */
        TickClockCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tick-clock";
            clock: string;
            /**
             * Segments
             * @description A negative number turns it back. Default: `1`.
             */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * forward
         * @description Add to the character's next roll.
         */
        ForwardCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forward";
            /** @description Default: `1`. */
            value?: number;
            /**
             * Only when
             * @description A flag that the declaration must set, such as `actingOnAnswers`.
             */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
            /**
             * Until the end of the
             * @description If it is still unused when this ends, it is lost.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-forward
         * @description Take away all Forward.
         */
        ClearForwardCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-forward";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * ongoing
         * @description Add to the character's rolls until something ends.
         */
        OngoingCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ongoing";
            /** @description One of the same name is replaced, so it does not stack with itself. */
            name: string;
            /** @description Default: `1`. */
            value?: number;
            /** @description The only move that it counts for. */
            move?: string;
            /** @description It counts only for rolls with this attribute. */
            attribute?: string;
            /**
             * Until the end of the
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * clear-ongoing
         * @description End an ongoing modifier, if the character has it.
         */
        ClearOngoingCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clear-ongoing";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * bond
         * @description Raise or lower the character's bond with another.
         */
        BondCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bond";
            with: string;
            /** @description Default: `1`. */
            by?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * start-move
         * @description Begin a move for the character, whatever their roles.
         */
        StartMoveCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start-move";
            move: string;
            /** @description What the character does, for the story to tell. */
            text?: string;
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            target?: string;
            declaration?: {
                [key: string]: unknown;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * soften-attack
         * @description Lessen the attack that this move answers.
         */
        SoftenAttackCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soften-attack";
            /** @description What gets through; by default, all of it. */
            damage?: "half" | number;
            avoidsCondition?: boolean;
            /** @description Nothing of the attack lands. */
            negates?: boolean;
            /** @description Who is hit instead. */
            takenBy?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * land-attack
         * @description Take what is left of an attack, once this move has softened it.
         */
        LandAttackCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land-attack";
            attack: {
                damage?: number;
                condition?: string;
            };
            /** @description By default, whom the effect is for. */
            aimedAt?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-sanity
         * @description Lose Sanity. At 0 the character is a Hollow.
         */
        LoseSanityCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-sanity";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-sanity
         * @description Regain Sanity.
         */
        RestoreSanityCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-sanity";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-time
         * @description Use Time Slots. It is refused if the day has too few left.
         */
        SpendTimeCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-time";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-time
         * @description Get Time Slots for today.
         */
        GainTimeCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-time";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-ticks
         * @description Mark ticks on the Mana Track.
         */
        MarkTicksCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-ticks";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * restore-ticks
         * @description Clear ticks from the Mana Track.
         */
        RestoreTicksCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restore-ticks";
            /** @description By default, all of them. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lock-glyph
         * @description Shut a glyph off until the scene ends.
         */
        LockGlyphCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lock-glyph";
            glyph: string;
            /**
             * @description By default, the scene.
             * @enum {string}
             */
            until?: "action" | "scene";
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * free-glyph
         * @description Lift the lock on a glyph early.
         */
        FreeGlyphCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "free-glyph";
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-spell-clock
         * @description Mark segments on the Spell Clock of a spell's pattern.
         */
        MarkSpellClockCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-spell-clock";
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * remember-ruling
         * @description Keep the GM's ruling with the spell's pattern, for the next cast by its id.
         */
        RememberRulingCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "remember-ruling";
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * mark-glyph-clock
         * @description Mark segments on a glyph's Mastery clock.
         */
        MarkGlyphClockCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-glyph-clock";
            glyph: string;
            /** @description Default: `1`. */
            segments?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * grant-provisional-use
         * @description Allow one clean cast with a glyph that is not unlocked.
         */
        GrantProvisionalUseCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "grant-provisional-use";
            glyph: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * spend-provisional-use
         * @description Use up a provisional use of each of these glyphs that has one.
         */
        SpendProvisionalUseCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spend-provisional-use";
            glyphs: string[];
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * pay-for-spell
         * @description Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.
         */
        PayForSpellCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay-for-spell";
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            payer?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * study
         * @description Mark segments on a Spell Clock, and pay Study Points for those that fit.
         */
        StudyCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "study";
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            segments: number;
            /** @description Study Points for each segment. Default: `1`. */
            rate?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * write-formula
         * @description Put a spell in the Grimoire: a Provisional Thesis if it has a flaw, and otherwise Mastered.
         */
        WriteFormulaCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "write-formula";
            spell: {
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
            };
            /** @description Default: `{}`. */
            ruling?: {
                /** @description Default: `1`. */
                baseCost?: number;
                highlyAmbitious?: boolean;
                outOfReady?: boolean;
                beyondSafeTier?: boolean;
                fileUnder?: string;
                requirementsMet?: boolean;
            };
            name?: string;
            requirements?: string[];
            flaw?: string;
            /**
             * @description It works when the GM confirms the requirements.
             * @enum {string}
             */
            benefit?: "reduce-cost" | "ignore-complication";
            /** @description What the Grimoire says can go wrong with it. */
            riskSignature?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-project
         * @description Start a project, unless it is under way. Its Complexity is fixed from then on.
         */
        BeginProjectCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-project";
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            complexity: number;
            effect?: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * progress
         * @description Gain Progress. When it reaches the Complexity, the thing enters the inventory.
         */
        ProgressCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "progress";
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            /** @description With false it stays a project, so that it can still take a flaw. Default: `true`. */
            finish?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * abandon-project
         * @description End a project with nothing made. The next attempt starts afresh.
         */
        AbandonProjectCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abandon-project";
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * flaw
         * @description Give a project a flaw, which stays on the finished thing.
         */
        FlawCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flaw";
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            name: string;
            flaw: string;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * begin-inscription
         * @description Start an Artifice project, unless it is under way.
         */
        BeginInscriptionCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "begin-inscription";
            name: string;
            effect?: string;
            formula?: string;
            glyphs?: string[];
            complexity: number;
            /** @description Default: `true`. */
            inRecall?: boolean;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-item
         * @description Put an item in the inventory, beside what is there.
         */
        GainItemCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-item";
            name: string;
            /**
             * @description Default: `"mundane"`.
             * @enum {string}
             */
            craft?: "mundane" | "alchemy" | "artifice";
            /** @description What it does when it is used. */
            effect?: string;
            /** @description What using it does to its targets. */
            effects?: unknown[];
            /** @description The inscribed spell, by its id in the maker's Grimoire. */
            formula?: string;
            glyphs?: string[];
            /**
             * @description Written, for a Mastered inscription.
             * @enum {string}
             */
            riskSignature?: "written" | "improvised";
            /** @description What the Grimoire says of that risk. */
            risk?: string;
            /** @description Default: `[]`. */
            flaws?: string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-item
         * @description Take an item out of the inventory. It is refused if the character has too few.
         */
        LoseItemCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-item";
            name: string;
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-essence
         * @description Gain Essence, up to the cap.
         */
        GainEssenceCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-essence";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-essence
         * @description Lose Essence, or all that there is.
         */
        LoseEssenceCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-essence";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * lose-life
         * @description Lose some of a mage's life.
         */
        LoseLifeCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose-life";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * gain-life
         * @description Add to a mage's life.
         */
        GainLifeCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-life";
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * adjust
         * @description Raise, lower or set any number on the sheet, as far as its bounds allow.
         */
        AdjustCost: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjust";
            /** @description Its path on the sheet, such as `armor`, `attributes.might` or `resources.coin`. */
            number: string;
            /** @description What is added. By default 1, unless the number is set. */
            by?: number;
            /** Set it to */
            set?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /**
         * @description A whole sheet, as `character.add` and `character.propose` take it.
         * @example {
         *       "id": "ada",
         *       "name": "Ada",
         *       "attributes": {
         *         "physical": 1
         *       }
         *     }
         */
        SheetEntry: {
            id?: string;
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /**
             * Wound limit
             * @description Reaching it puts the character down; null for no limit.
             */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            conditions?: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Bonuses to the next roll */
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** Ongoing bonuses */
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @description Default: `1`. */
                value?: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity?: number;
            /** @description Time Slots left today. */
            timeSlots?: number;
            /**
             * Mana Track
             * @description A Student or Caster has one anyway. Its size follows from the attributes.
             */
            manaTrack?: {
                /** @description Default: `0`. */
                ticks?: number;
                size?: number;
            };
            /** @description By default, the five printed ones. */
            glyphs?: string[];
            lockedGlyphs?: string[];
            /** @description Glyph Mastery clocks. */
            glyphClocks?: {
                glyph: string;
                /** @description Default: `0`. */
                segments?: number;
                /** @description Casts in which it counts as unlocked. Default: `0`. */
                provisionalUses?: number;
            }[];
            /** @description With none, there is no limit. */
            schools?: ("projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic")[];
            /** @description Spells with a Spell Clock. */
            patterns?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description Written formulas: Mastered, unless a flaw or a clock says otherwise. */
            grimoire?: {
                id?: string;
                name?: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @description Default: `[]`. */
                tags?: string[];
                /** @description Its Spell Clock. */
                segments?: number;
                /**
                 * @description By default it follows from the clock and the flaw.
                 * @enum {string}
                 */
                status?: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @description Default: `1`. */
                    baseCost?: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            }[];
            projects?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
                complexity: number;
                /** @description Default: `0`. */
                progress?: number;
            }[];
            inventory?: {
                id?: string;
                name: string;
                /**
                 * @description Default: `"mundane"`.
                 * @enum {string}
                 */
                craft?: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["Effect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @description Default: `[]`. */
                flaws?: string[];
            }[];
            recipes?: (string | {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects?: components["schemas"]["Effect"][];
            })[];
            proficiency?: number;
            /**
             * In combat
             * @description Purchased rules that change a round's budget.
             */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /**
             * Essence warrior
             * @description Makes the character a warrior of the Essence game.
             */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /**
                 * Is a Character
                 * @description The Character battlefield role.
                 */
                character?: boolean;
                broken?: boolean;
                pool?: number;
                spells?: {
                    id?: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["Effect"][];
                }[];
            };
            /**
             * Mana Deck mage
             * @description Makes the character a mage of the Mana Deck game.
             */
            mage?: {
                /** @description Cast Spells: how many cards the mage draws. */
                skill?: number;
                life?: number;
                spellBook?: ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** @description Numbers, X, and the colours W, U, B, R, G and C, with or without braces. */
                    cost: string | number;
                } | ({
                    name: string;
                    permanent?: boolean;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                    effects?: components["schemas"]["Effect"][];
                    /** Type line */
                    type_line: string;
                    /** Mana cost */
                    mana_cost?: string;
                    /** Card faces */
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
                /** @description The book has grown in play, so it may cost more than the skill. */
                seasoned?: boolean;
                permanents?: {
                    name: string;
                    /** @description The mana that giving it up makes. */
                    sacrificeFor?: string | number;
                    /** @description The mana that it can make once a round. */
                    tapFor?: string | number;
                }[];
            };
            name: string;
            /** @description `party` by default; `opposition`, or any other id, for the rest. */
            side?: string;
            /** @description Lets several characters be named, and act, as one. */
            group?: string;
            /**
             * Hidden from the players
             * @description Only the GMs, and a seat that holds it, know of a hidden character.
             */
            hidden?: boolean;
            /**
             * Veiled: name and numbers kept from the players
             * @description The players see it, and whether it is hurt or down, but not its true name or its numbers.
             */
            veiled?: boolean;
            /**
             * Known to the players as
             * @description What the players call it while it is veiled. By default, "Stranger".
             */
            alias?: string;
            /** @description Who they are, in your own words. */
            description?: string | null;
            /** @description Which moves are open. A party character has those that the built-in moves ask for. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
        };
        /** @description Something that happened. */
        Event: components["schemas"]["FlowTransitionedEvent"] | components["schemas"]["FlowClosedEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["EffectSkippedEvent"] | components["schemas"]["DeedGlimpsedEvent"] | components["schemas"]["SceneEndedEvent"] | components["schemas"]["QuestEndedEvent"] | components["schemas"]["DayEndedEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["SessionOpenedEvent"] | components["schemas"]["SessionEndedEvent"] | components["schemas"]["SeedRevealedEvent"] | components["schemas"]["WoundsTakenEvent"] | components["schemas"]["WoundsHealedEvent"] | components["schemas"]["WoundsGlimpsedEvent"] | components["schemas"]["CharacterDownedEvent"] | components["schemas"]["CharacterRecoveredEvent"] | components["schemas"]["ConditionMarkedEvent"] | components["schemas"]["ConditionClearedEvent"] | components["schemas"]["SceneMarkedEvent"] | components["schemas"]["SceneClearedEvent"] | components["schemas"]["ResourceChangedEvent"] | components["schemas"]["NumberAdjustedEvent"] | components["schemas"]["DefenceMetEvent"] | components["schemas"]["DefenceUnusedEvent"] | components["schemas"]["AttackLandedEvent"] | components["schemas"]["AttackMissedEvent"] | components["schemas"]["AttackUnruledEvent"] | components["schemas"]["AttackRuledEvent"] | components["schemas"]["ClockAddedEvent"] | components["schemas"]["ClockTickedEvent"] | components["schemas"]["ClockRevealedEvent"] | components["schemas"]["ClockRemovedEvent"] | components["schemas"]["MoveDeclaredEvent"] | components["schemas"]["MoveRevisedEvent"] | components["schemas"]["MoveTargetedEvent"] | components["schemas"]["MoveArmedEvent"] | components["schemas"]["MoveOpposedEvent"] | components["schemas"]["MoveQuestionedEvent"] | components["schemas"]["MoveCheckedEvent"] | components["schemas"]["MoveJoinedEvent"] | components["schemas"]["MoveLeftEvent"] | components["schemas"]["MoveAmendedEvent"] | components["schemas"]["MoveRolledEvent"] | components["schemas"]["MoveBandedEvent"] | components["schemas"]["MoveOfferedEvent"] | components["schemas"]["MovePreparedEvent"] | components["schemas"]["MoveChosenEvent"] | components["schemas"]["MoveNarratedEvent"] | components["schemas"]["MoveCalledOffEvent"] | components["schemas"]["ForwardGainedEvent"] | components["schemas"]["ForwardSpentEvent"] | components["schemas"]["OngoingTakenEvent"] | components["schemas"]["OngoingLiftedEvent"] | components["schemas"]["BondChangedEvent"] | components["schemas"]["ResourceExhaustedEvent"] | components["schemas"]["NumberLimitReachedEvent"] | components["schemas"]["MoveCalledForEvent"] | components["schemas"]["AttackSoftenedEvent"] | components["schemas"]["SanityChangedEvent"] | components["schemas"]["TimeSlotsChangedEvent"] | components["schemas"]["DowntimeStartedEvent"] | components["schemas"]["DowntimeEndedEvent"] | components["schemas"]["TicksMarkedEvent"] | components["schemas"]["TicksRestoredEvent"] | components["schemas"]["GlyphLockedEvent"] | components["schemas"]["GlyphFreedEvent"] | components["schemas"]["PatternBegunEvent"] | components["schemas"]["PatternAdvancedEvent"] | components["schemas"]["PatternMasteredEvent"] | components["schemas"]["PatternRuledEvent"] | components["schemas"]["PatternEffectsKeptEvent"] | components["schemas"]["GlyphStudiedEvent"] | components["schemas"]["GlyphBorrowedEvent"] | components["schemas"]["GlyphTriedEvent"] | components["schemas"]["GlyphStabilizedEvent"] | components["schemas"]["FormulaWrittenEvent"] | components["schemas"]["ProjectBegunEvent"] | components["schemas"]["ProjectAdvancedEvent"] | components["schemas"]["ProjectFlawedEvent"] | components["schemas"]["ProjectFinishedEvent"] | components["schemas"]["ProjectAbandonedEvent"] | components["schemas"]["CraftEffectsKeptEvent"] | components["schemas"]["ItemUsedEvent"] | components["schemas"]["ItemGivenEvent"] | components["schemas"]["ItemReceivedEvent"] | components["schemas"]["ItemGainedEvent"] | components["schemas"]["ItemLostEvent"] | components["schemas"]["CharacterRestedEvent"] | components["schemas"]["CombatStartedEvent"] | components["schemas"]["CombatJoinedEvent"] | components["schemas"]["CombatLeftEvent"] | components["schemas"]["CombatForgottenEvent"] | components["schemas"]["CombatPassedEvent"] | components["schemas"]["CombatPerceivedEvent"] | components["schemas"]["CombatCouncilClosedEvent"] | components["schemas"]["CombatTrackOpenedEvent"] | components["schemas"]["CombatPacedEvent"] | components["schemas"]["CombatCarriedEvent"] | components["schemas"]["CombatRoundOpenedEvent"] | components["schemas"]["CombatSlotsCountedEvent"] | components["schemas"]["CombatDeclaredEvent"] | components["schemas"]["CombatRevisedEvent"] | components["schemas"]["CombatAimedEvent"] | components["schemas"]["CombatPlannedEvent"] | components["schemas"]["CombatArmedEvent"] | components["schemas"]["CombatRevealedEvent"] | components["schemas"]["CombatWithdrawnEvent"] | components["schemas"]["CombatAssessedEvent"] | components["schemas"]["CombatAllowedEvent"] | components["schemas"]["CombatWarnedEvent"] | components["schemas"]["CombatCommittedEvent"] | components["schemas"]["CombatRankedEvent"] | components["schemas"]["CombatBegunEvent"] | components["schemas"]["CombatMoveAbandonedEvent"] | components["schemas"]["CombatHandedOnEvent"] | components["schemas"]["CombatLastBlowKeptEvent"] | components["schemas"]["CombatDisturbedEvent"] | components["schemas"]["CombatRevisitedEvent"] | components["schemas"]["CombatResolvedEvent"] | components["schemas"]["CombatCuedEvent"] | components["schemas"]["CombatGuardedEvent"] | components["schemas"]["CombatDefendedEvent"] | components["schemas"]["CombatDefencesFreedEvent"] | components["schemas"]["CombatDefencesSpentEvent"] | components["schemas"]["CombatCalledEvent"] | components["schemas"]["CombatRolledEvent"] | components["schemas"]["CombatClashedEvent"] | components["schemas"]["CombatContestedEvent"] | components["schemas"]["CombatSettledEvent"] | components["schemas"]["CombatOvercomeEvent"] | components["schemas"]["CombatOngoingBegunEvent"] | components["schemas"]["CombatOngoingArmedEvent"] | components["schemas"]["CombatOngoingAppliedEvent"] | components["schemas"]["CombatOngoingEndedEvent"] | components["schemas"]["EssenceStartedEvent"] | components["schemas"]["EssenceJoinedEvent"] | components["schemas"]["EssenceLeftEvent"] | components["schemas"]["EssenceAttunedEvent"] | components["schemas"]["EssenceCommandedEvent"] | components["schemas"]["EssenceSpellCastEvent"] | components["schemas"]["EssenceReadiedEvent"] | components["schemas"]["EssenceActivationsOpenedEvent"] | components["schemas"]["EssenceActivatedEvent"] | components["schemas"]["EssenceActionBegunEvent"] | components["schemas"]["EssenceActionEndedEvent"] | components["schemas"]["EssenceActivationEndedEvent"] | components["schemas"]["EssenceRoundOpenedEvent"] | components["schemas"]["EssencePoolChangedEvent"] | components["schemas"]["EssenceBrokenChangedEvent"] | components["schemas"]["ManaOpenedEvent"] | components["schemas"]["ManaDrawnEvent"] | components["schemas"]["ManaReturnedEvent"] | components["schemas"]["ManaKeptEvent"] | components["schemas"]["ManaReleasedEvent"] | components["schemas"]["ManaSpellCastEvent"] | components["schemas"]["ManaSpellLearnedEvent"] | components["schemas"]["ManaPermanentGainedEvent"] | components["schemas"]["ManaPermanentLostEvent"] | components["schemas"]["ManaPermanentTappedEvent"] | components["schemas"]["ManaRoundClosedEvent"] | components["schemas"]["ManaUseNotedEvent"] | components["schemas"]["ManaPlaceNamedEvent"] | components["schemas"]["ManaDeckSetEvent"] | components["schemas"]["ManaRefilledEvent"] | components["schemas"]["ManaRoundEndedEvent"] | components["schemas"]["ManaLifeChangedEvent"] | components["schemas"]["ManaSensedEvent"] | components["schemas"]["HistoryRestoredEvent"] | components["schemas"]["HistoryRewoundEvent"] | components["schemas"]["HistoryErasedEvent"] | components["schemas"]["CampaignCreatedEvent"] | components["schemas"]["CampaignConfiguredEvent"] | components["schemas"]["PackInstalledEvent"] | components["schemas"]["PackRemovedEvent"] | components["schemas"]["CharacterAddedEvent"] | components["schemas"]["CharacterChangedEvent"] | components["schemas"]["CharacterConcealedEvent"] | components["schemas"]["CharacterRevealedEvent"] | components["schemas"]["CharacterRemovedEvent"] | components["schemas"]["CharacterSightedEvent"] | components["schemas"]["CharacterVeiledEvent"] | components["schemas"]["CharacterUnveiledEvent"] | components["schemas"]["CharacterProposedEvent"] | components["schemas"]["CharacterApprovedEvent"] | components["schemas"]["CharacterDeclinedEvent"] | components["schemas"]["CharacterWithdrawnEvent"] | components["schemas"]["CharacterFittedEvent"] | components["schemas"]["NoteAddedEvent"] | components["schemas"]["FormulaRolledEvent"] | components["schemas"]["CommandAcceptedEvent"] | components["schemas"]["CommandWarnedEvent"] | components["schemas"]["CampaignInheritedEvent"] | components["schemas"]["SeatAddedEvent"] | components["schemas"]["SeatChangedEvent"] | components["schemas"]["SeatTokenReplacedEvent"] | components["schemas"]["SeatRemovedEvent"];
        /**
         * flow.transitioned
         * @description Told as: Play goes from declare to stability check / ruling.
         * @example {
         *       "seq": 22,
         *       "at": "2026-12-29T06:25:20.962Z",
         *       "type": "flow.transitioned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 19,
         *         "lastSeq": 22
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "data": {
         *         "machine": "shape-the-matrix",
         *         "from": "declare",
         *         "to": "stabilityCheck.ruling",
         *         "trigger": "auto"
         *       },
         *       "text": "Play goes from declare to stability check / ruling.",
         *       "telling": "bookkeeping",
         *       "secret": false,
         *       "hash": "a4b0f7a45396fd0c172034e8d66f9a2bbebbfba2a2182372783e175ec7efafc1"
         *     }
         */
        FlowTransitionedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "flow.transitioned";
            data: {
                machine: string;
                from: string;
                to: string;
                trigger: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flow.transitioned";
        };
        EventEnvelope: {
            /** @description Its place in the log, from 1. */
            seq: number;
            /** Format: date-time */
            at: string;
            /** @description Of the shape of `data`. */
            version: number;
            session: number;
            command: {
                type: string;
                firstSeq: number;
                lastSeq: number;
            };
            /** @description The seat that sent the command. */
            seat: string;
            /** @description The GM's seat, if it spoke for this one. */
            by?: string;
            flow?: string;
            /** @description The seq that opened the flow, whose id may be used again. */
            flowSeq?: number;
            characters?: {
                id: string;
                name: string;
            }[];
            /** @description A sentence that can be posted as it is. */
            text: string;
            /**
             * @description Its weight in the story. A `bookkeeping` one is not worth posting.
             * @enum {string}
             */
            telling: "headline" | "beat" | "detail" | "bookkeeping";
            /** @description Not all the table may see it. */
            secret: boolean;
            /** @description Its link in the hash chain. */
            hash: string;
        };
        /**
         * flow.closed
         * @description Told as: Shape the Matrix is resolved.
         * @example {
         *       "seq": 44,
         *       "at": "2026-12-29T06:25:21.115Z",
         *       "type": "flow.closed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 37,
         *         "lastSeq": 44
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "data": {
         *         "machine": "shape-the-matrix",
         *         "title": "Shape the Matrix",
         *         "outcome": "resolved"
         *       },
         *       "text": "Shape the Matrix is resolved.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "dbe7f5391854fd556f4db7ffd32aef763c248a759c49d463ddf7c5747b79f361"
         *     }
         */
        FlowClosedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "flow.closed";
            data: {
                machine: string;
                title: string;
                /** @description The machine's final state. */
                outcome: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flow.closed";
        };
        /**
         * dice.rolled
         * @description Told as: The server rolls 1 (d1).
         * @example {
         *       "seq": 583,
         *       "at": "2026-12-25T06:01:40.943Z",
         *       "type": "dice.rolled",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 581,
         *         "lastSeq": 585
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-582",
         *       "flowSeq": 582,
         *       "data": {
         *         "source": "server",
         *         "seed": "secret",
         *         "picks": "cards",
         *         "dice": [
         *           {
         *             "index": 0,
         *             "sides": 1,
         *             "value": 1
         *           }
         *         ]
         *       },
         *       "text": "The server rolls 1 (d1).",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "c8e1584828e83fdebc906d702aea2ca1720a34449ce779a2e6aac5ef331debfa"
         *     }
         */
        DiceRolledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "dice.rolled";
            data: {
                /** @enum {string} */
                source: "server" | "entered";
                /** @enum {string} */
                seed?: "open" | "secret";
                /**
                 * @description Each die picks a card, and has a side for each that is left.
                 * @enum {string}
                 */
                picks?: "cards";
                dice: {
                    index?: number;
                    sides: number;
                    value: number;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice.rolled";
        };
        /**
         * effect.skipped
         * @description Told as: The effect "lose-life" could not be applied. The zombie is no mage: the sheet has no mage part.
         * @example {
         *       "seq": 588,
         *       "at": "2026-12-25T06:01:40.952Z",
         *       "type": "effect.skipped",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.cast",
         *         "firstSeq": 586,
         *         "lastSeq": 590
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-582",
         *       "flowSeq": 582,
         *       "data": {
         *         "effect": "lose-life",
         *         "why": "The zombie is no mage: the sheet has no mage part."
         *       },
         *       "text": "The effect \"lose-life\" could not be applied. The zombie is no mage: the sheet has no mage part.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "817ee1f1b20403cfaea6dd639f152bc4fe5076638a91bed8135e9ca8c2775414"
         *     }
         */
        EffectSkippedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "effect.skipped";
            data: {
                effect: string;
                why: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "effect.skipped";
        };
        /**
         * deed.glimpsed
         * @description Told as: Figure casts a spell.
         * @example {
         *       "seq": 22,
         *       "at": "2026-12-31T09:46:30.432Z",
         *       "type": "deed.glimpsed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "mana.cast",
         *         "firstSeq": 20,
         *         "lastSeq": 25
         *       },
         *       "seat": "gm-69cd5185540f",
         *       "characters": [
         *         {
         *           "id": "figure",
         *           "name": "Figure"
         *         }
         *       ],
         *       "data": {
         *         "character": "figure",
         *         "deed": "spell"
         *       },
         *       "text": "Figure casts a spell.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "db60e464b20bd9531bade8778e04399c93b60274d6f32bbfc18120e548e65baf"
         *     }
         */
        DeedGlimpsedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "deed.glimpsed";
            data: {
                character: string;
                reason?: string;
                /** @enum {string} */
                deed: "spell" | "item";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deed.glimpsed";
        };
        /**
         * scene.ended
         * @description Told as: Scene 1 ends.
         * @example {
         *       "seq": 375,
         *       "at": "2026-12-25T06:01:39.835Z",
         *       "type": "scene.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "scene.end",
         *         "firstSeq": 374,
         *         "lastSeq": 375
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "number": 1
         *       },
         *       "text": "Scene 1 ends.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a32f97dd7d19f95fc371c9813a5cd728253e30d60a160589ba1904600dc32272"
         *     }
         */
        SceneEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "scene.ended";
            data: {
                number: number;
                /** @description The title of the one that ends. */
                title?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scene.ended";
        };
        /**
         * quest.ended
         * @description Told as: The quest ends.
         * @example {
         *       "seq": 377,
         *       "at": "2026-12-25T06:01:39.841Z",
         *       "type": "quest.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "quest.end",
         *         "firstSeq": 376,
         *         "lastSeq": 377
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {},
         *       "text": "The quest ends.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "03efa7ba2a7d0307ba9fa55b3f6b5783354bab6958e4d0b6e2fa594559520065"
         *     }
         */
        QuestEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "quest.ended";
            data: {
                /** @description The title of the one that ends. */
                title?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "quest.ended";
        };
        /**
         * day.ended
         * @description Told as: Day 1 ends.
         * @example {
         *       "seq": 264,
         *       "at": "2026-12-25T06:01:39.511Z",
         *       "type": "day.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "day.end",
         *         "firstSeq": 263,
         *         "lastSeq": 265
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "number": 1
         *       },
         *       "text": "Day 1 ends.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "553d5181df52e7523aa5385bb0ccce05fbda9fb927a8be7c6d8f9ccf21a75682"
         *     }
         */
        DayEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "day.ended";
            data: {
                number: number;
                /** @description The title of the one that ends. */
                title?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "day.ended";
        };
        /**
         * round.ended
         * @description Told as: A round is over for those in it.
         * @example {
         *       "seq": 237,
         *       "at": "2026-12-29T06:25:21.956Z",
         *       "type": "round.ended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.act",
         *         "firstSeq": 215,
         *         "lastSeq": 237
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "characters": [
         *           "ada",
         *           "archer",
         *           "bo",
         *           "ghoul",
         *           "hound"
         *         ]
         *       },
         *       "text": "A round is over for those in it.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "166b9c0043ceba1b0ac9e00fff258c5aaf6c9f63eee89c835e7c5b72571759eb"
         *     }
         */
        RoundEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "round.ended";
            data: {
                characters: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round.ended";
        };
        /**
         * session.opened
         * @description Told as: Session 1 opens.
         * @example {
         *       "seq": 4,
         *       "at": "2026-12-29T06:25:20.170Z",
         *       "type": "session.opened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "number": 1,
         *         "seedHash": "f6c149c27e048f4369d96a7c82997ee2a0ac9f3b6e4a63390eb74a6241d78850",
         *         "secretSeedHash": "92935564bf8cc6910236b03561cca5f75c09d4082e268ad06287a5959bff84d9"
         *       },
         *       "text": "Session 1 opens.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "b11070e9faede097ac204d4882d1c0878c8be004776efeb906e7348e89e8d6e8"
         *     }
         */
        SessionOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "session.opened";
            data: {
                number: number;
                seedHash: string;
                secretSeedHash: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session.opened";
        };
        /**
         * session.ended
         * @description Told as: Session 1, "The gate", ends.
         * @example {
         *       "seq": 31,
         *       "at": "2026-12-25T06:01:38.602Z",
         *       "type": "session.ended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "session.end",
         *         "firstSeq": 30,
         *         "lastSeq": 33
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "number": 1,
         *         "title": "The gate",
         *         "seed": "9609931b13a6a5affe3a0959f2336839d667f4bdf792326e6ba1ceead1490323"
         *       },
         *       "text": "Session 1, \"The gate\", ends.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "11c7467d1f8ddaa8349d4ad6d518ba0b0b6b057750f45179c4385bfc64009d23"
         *     }
         */
        SessionEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "session.ended";
            data: {
                number: number;
                /** @description The title of the one that ends. */
                title?: string;
                /** @description Absent when a fork or an import closed the session. */
                seed?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session.ended";
        };
        /**
         * seed.revealed
         * @description Told as: The seed of session 1's secret rolls is shown to the GM.
         * @example {
         *       "seq": 396,
         *       "at": "2026-12-29T06:25:22.657Z",
         *       "type": "seed.revealed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "session.end",
         *         "firstSeq": 394,
         *         "lastSeq": 397
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "number": 1,
         *         "secretSeed": "a63d2958aca0eee46d20ce8c1a1227d2c5983fa6c850754539e8659fa65824f3"
         *       },
         *       "text": "The seed of session 1's secret rolls is shown to the GM.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "279279edd80049eda5faf905a3d48c7642474778d1e271333eabc1bd766e359b"
         *     }
         */
        SeedRevealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "seed.revealed";
            data: {
                number: number;
                secretSeed: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seed.revealed";
        };
        /**
         * wounds.taken
         * @description Told as: A robed figure takes 2 Wounds after armor stops 1, and has 2 (The brazier falls).
         * @example {
         *       "seq": 29,
         *       "at": "2026-12-31T08:58:34.436Z",
         *       "type": "wounds.taken",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 28,
         *         "lastSeq": 30
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "characters": [
         *         {
         *           "id": "a-robed-figure",
         *           "name": "A robed figure"
         *         }
         *       ],
         *       "data": {
         *         "character": "a-robed-figure",
         *         "amount": 2,
         *         "absorbed": 1,
         *         "wounds": 2,
         *         "reason": "The brazier falls"
         *       },
         *       "text": "A robed figure takes 2 Wounds after armor stops 1, and has 2 (The brazier falls).",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "6721c74db434f645f37ce6210221f2ab49baf4da8069874aedfb8abf91d7d534"
         *     }
         */
        WoundsTakenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "wounds.taken";
            data: {
                character: string;
                reason?: string;
                amount: number;
                /** @description Damage that armor stopped. */
                absorbed?: number;
                /** @description Wounds past the sheet's limit, which are not taken. */
                excess?: number;
                wounds: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wounds.taken";
        };
        /**
         * wounds.healed
         * @description Told as: Bo heals 2 Wounds, and has 4 (Rod).
         * @example {
         *       "seq": 326,
         *       "at": "2026-12-29T06:25:22.311Z",
         *       "type": "wounds.healed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "attack.rule",
         *         "firstSeq": 323,
         *         "lastSeq": 327
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo",
         *         "amount": 2,
         *         "wounds": 4,
         *         "reason": "Rod"
         *       },
         *       "text": "Bo heals 2 Wounds, and has 4 (Rod).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "2efb6318a79bc7848840596c267e893119bf7f0792f3251cc03adcf9dcb89195"
         *     }
         */
        WoundsHealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "wounds.healed";
            data: {
                character: string;
                reason?: string;
                amount: number;
                wounds: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wounds.healed";
        };
        /**
         * wounds.glimpsed
         * @description Told as: A robed figure is hurt (The brazier falls).
         * @example {
         *       "seq": 30,
         *       "at": "2026-12-31T08:58:34.436Z",
         *       "type": "wounds.glimpsed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 28,
         *         "lastSeq": 30
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "characters": [
         *         {
         *           "id": "a-robed-figure",
         *           "name": "A robed figure"
         *         }
         *       ],
         *       "data": {
         *         "character": "a-robed-figure",
         *         "seems": "hurt",
         *         "reason": "The brazier falls"
         *       },
         *       "text": "A robed figure is hurt (The brazier falls).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "e356e804df122ec9c32c7ab41e5852572e6344ff08a391e25ff68af8c17fcf04"
         *     }
         */
        WoundsGlimpsedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "wounds.glimpsed";
            data: {
                character: string;
                reason?: string;
                /** @enum {string} */
                seems: "hurt" | "unhurt" | "mended";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wounds.glimpsed";
        };
        /**
         * character.downed
         * @description Told as: jo is down (no life).
         * @example {
         *       "seq": 740,
         *       "at": "2026-12-25T06:01:41.443Z",
         *       "type": "character.downed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 734,
         *         "lastSeq": 740
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "reason": "no life"
         *       },
         *       "text": "jo is down (no life).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "52f01cad76f83347f37b86de73b6386d49f96cb273937954b351fc1959ade0df"
         *     }
         */
        CharacterDownedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.downed";
            data: {
                character: string;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.downed";
        };
        /**
         * character.recovered
         * @description Told as: jo is up again.
         * @example {
         *       "seq": 739,
         *       "at": "2026-12-25T06:01:41.443Z",
         *       "type": "character.recovered",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 734,
         *         "lastSeq": 740
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo"
         *       },
         *       "text": "jo is up again.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a01d42766f59378f463f858d0f71595b0848093ca9972caae137051074fb0277"
         *     }
         */
        CharacterRecoveredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.recovered";
            data: {
                character: string;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.recovered";
        };
        /**
         * condition.marked
         * @description Told as: Ada is marked "The gate fuses" until the scene ends (Overreach).
         * @example {
         *       "seq": 143,
         *       "at": "2026-12-25T06:01:39.117Z",
         *       "type": "condition.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 141,
         *         "lastSeq": 146
         *       },
         *       "seat": "player-cb2ee4197da7",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 119,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "name": "The gate fuses",
         *         "until": "scene",
         *         "reason": "Overreach"
         *       },
         *       "text": "Ada is marked \"The gate fuses\" until the scene ends (Overreach).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "26e1f07ac0f439e8a5b6e2e700d462c4c8fd84f319da739e2a3d14befffbe280"
         *     }
         */
        ConditionMarkedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "condition.marked";
            data: {
                character: string;
                reason?: string;
                name: string;
                /** @enum {string} */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "condition.marked";
        };
        /**
         * condition.cleared
         * @description Told as: The raider is rid of "Mired" (the action ended).
         * @example {
         *       "seq": 192,
         *       "at": "2026-12-25T06:01:39.267Z",
         *       "type": "condition.cleared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.remove",
         *         "firstSeq": 191,
         *         "lastSeq": 197
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "data": {
         *         "character": "raider",
         *         "name": "Mired",
         *         "until": "action",
         *         "reason": "the action ended"
         *       },
         *       "text": "The raider is rid of \"Mired\" (the action ended).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "7796c77f5ffea4762db53b5cb5d5a4bf198edec6604f0c029bbed636eafe1053"
         *     }
         */
        ConditionClearedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "condition.cleared";
            data: {
                character: string;
                reason?: string;
                name: string;
                /** @enum {string} */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                /** @description When very much ends at once: how many others of the same duration go with it. */
                more?: number;
                /**
                 * @description How long the same mark still lasts, from another source.
                 * @enum {string}
                 */
                stays?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "condition.cleared";
        };
        /**
         * scene.marked
         * @description Told as: The scene is marked "Bleeding Signature (smoke)" until the GM clears it.
         * @example {
         *       "seq": 371,
         *       "at": "2026-12-25T06:01:39.829Z",
         *       "type": "scene.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 369,
         *         "lastSeq": 373
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 351,
         *       "data": {
         *         "name": "Bleeding Signature (smoke)",
         *         "until": "cleared",
         *         "reason": "Bleeding Signature"
         *       },
         *       "text": "The scene is marked \"Bleeding Signature (smoke)\" until the GM clears it.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c327ed399f368a1933cb48b4875a1badf2344f68d927939c1f877e4dd8b1bcd6"
         *     }
         */
        SceneMarkedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "scene.marked";
            data: {
                name: string;
                /** @enum {string} */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scene.marked";
        };
        /**
         * scene.cleared
         * @description Told as: The scene is rid of "Bleeding Signature (smoke)" (A ruling).
         * @example {
         *       "seq": 383,
         *       "at": "2026-12-25T06:01:39.868Z",
         *       "type": "scene.cleared",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 382,
         *         "lastSeq": 383
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "name": "Bleeding Signature (smoke)",
         *         "until": "cleared",
         *         "reason": "A ruling"
         *       },
         *       "text": "The scene is rid of \"Bleeding Signature (smoke)\" (A ruling).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "9f0d68c9062c7ead43c1834041c7ec28cccdb2d6fe7a4cec07f20cceea2f124d"
         *     }
         */
        SceneClearedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "scene.cleared";
            data: {
                name: string;
                /** @enum {string} */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                reason?: string;
                /** @description When very much ends at once: how many others of the same duration go with it. */
                more?: number;
                /**
                 * @description How long the same mark still lasts, from another source.
                 * @enum {string}
                 */
                stays?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scene.cleared";
        };
        /**
         * resource.changed
         * @description Told as: Ada's alchemical caches: 1 gone, leaving 1 (Brew Alchemy).
         * @example {
         *       "seq": 246,
         *       "at": "2026-12-25T06:01:39.433Z",
         *       "type": "resource.changed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 244,
         *         "lastSeq": 255
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 239,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "resource": "alchemicalCaches",
         *         "change": -1,
         *         "left": 1,
         *         "reason": "Brew Alchemy"
         *       },
         *       "text": "Ada's alchemical caches: 1 gone, leaving 1 (Brew Alchemy).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "bf7ea5695f6b66711387860505c79a5d295b53bde45c08880e887181f196084c"
         *     }
         */
        ResourceChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "resource.changed";
            data: {
                character: string;
                reason?: string;
                resource: string;
                change: number;
                left: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resource.changed";
        };
        /**
         * number.adjusted
         * @description Told as: Bo's armor goes up by 1, to 2 (Shield).
         * @example {
         *       "seq": 23,
         *       "at": "2026-12-31T10:06:25.811Z",
         *       "type": "number.adjusted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 17,
         *         "lastSeq": 27
         *       },
         *       "seat": "gm-5ac7149a2cbf",
         *       "flow": "m",
         *       "flowSeq": 13,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo",
         *         "number": "armor",
         *         "change": 1,
         *         "value": 2,
         *         "reason": "Shield"
         *       },
         *       "text": "Bo's armor goes up by 1, to 2 (Shield).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "e62e13a186078da5e3529749228ce0669cdaf40208f12ad4889f739150aef8ea"
         *     }
         */
        NumberAdjustedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "number.adjusted";
            data: {
                character: string;
                reason?: string;
                /** @description Its path on the sheet. */
                number: string;
                change: number;
                value: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "number.adjusted";
        };
        /**
         * defence.met
         * @description Told as: Bo's defence meets the attack, but changes nothing.
         * @example {
         *       "seq": 77,
         *       "at": "2026-12-29T06:25:21.332Z",
         *       "type": "defence.met",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 75,
         *         "lastSeq": 82
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "spar",
         *       "flowSeq": 46,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "protects": "bo",
         *         "by": "bo",
         *         "negated": false,
         *         "harm": {
         *           "whole": 1,
         *           "through": 1
         *         },
         *         "avoided": false
         *       },
         *       "text": "Bo's defence meets the attack, but changes nothing.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "830712eebe1b411420722f51817416bd7ac801845fb3049517fbf520e9b439aa"
         *     }
         */
        DefenceMetEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "defence.met";
            data: {
                protects: string;
                /** @description Who made the defence. */
                by?: string;
                negated: boolean;
                /** @description Before armor. */
                harm: {
                    whole: number;
                    through: number;
                };
                /** @description It kept off a condition. */
                avoided: boolean;
                /** @description Who was hit instead. */
                takenBy?: string;
                /** @description The attack has no effects yet. Another such event follows if it gets any. */
                held?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defence.met";
        };
        /**
         * defence.unused
         * @description Told as: Ada's defence met no attack.
         * @example {
         *       "seq": 309,
         *       "at": "2026-12-29T06:25:22.213Z",
         *       "type": "defence.unused",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 302,
         *         "lastSeq": 311
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "protects": "ada",
         *         "by": "ada"
         *       },
         *       "text": "Ada's defence met no attack.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "647733026011e5005df3a0cc9ebde106a0491aa05c209208cd7a6e06760c9192"
         *     }
         */
        DefenceUnusedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "defence.unused";
            data: {
                protects: string;
                /** @description Who made the defence. */
                by?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defence.unused";
        };
        /**
         * attack.landed
         * @description Told as: "Shape the Matrix" reaches The Ghoul.
         * @example {
         *       "seq": 43,
         *       "at": "2026-12-29T06:25:21.115Z",
         *       "type": "attack.landed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 37,
         *         "lastSeq": 44
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ghoul",
         *           "name": "The Ghoul"
         *         },
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "name": "Shape the Matrix",
         *         "source": "ada",
         *         "character": "ghoul",
         *         "effects": [
         *           {
         *             "amount": 2,
         *             "from": "ada",
         *             "plus": 0,
         *             "type": "damage"
         *           }
         *         ],
         *         "hurt": true
         *       },
         *       "text": "\"Shape the Matrix\" reaches The Ghoul.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "94350ae47e9d115ad90cdcc883b10b822ddff2df221eacbd5c9edd7158fa3768"
         *     }
         */
        AttackLandedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "attack.landed";
            data: {
                name: string;
                source?: string;
                /** @description Whom it reached. */
                character: string;
                /** @description What got through the defences, before armor. */
                effects: components["schemas"]["StoredEffect"][];
                /** @description It was meant ill, and changed their sheet. */
                hurt: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.landed";
        };
        /** @description An effect as its pack or its GM wrote it. */
        StoredEffect: {
            type: string;
            to?: (string) | (string)[];
            when?: components["schemas"]["StoredCondition"];
            unless?: components["schemas"]["StoredCondition"];
        } & {
            [key: string]: unknown;
        };
        /** @description A condition as its pack or its GM wrote it. */
        StoredCondition: string | (string | unknown[] | ({
            type: string;
        } & {
            [key: string]: unknown;
        }) | {
            any: components["schemas"]["StoredCondition"][];
        } | {
            not: components["schemas"]["StoredCondition"];
        })[] | ({
            type: string;
        } & {
            [key: string]: unknown;
        }) | {
            any: components["schemas"]["StoredCondition"][];
        } | {
            not: components["schemas"]["StoredCondition"];
        };
        /**
         * attack.missed
         * @description Told as: "Kick the ghoul" does not reach The Ghoul, who has left the fight.
         * @example {
         *       "seq": 304,
         *       "at": "2026-12-29T06:25:22.213Z",
         *       "type": "attack.missed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 302,
         *         "lastSeq": 311
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ghoul",
         *           "name": "The Ghoul"
         *         }
         *       ],
         *       "data": {
         *         "name": "Kick the ghoul",
         *         "character": "ghoul"
         *       },
         *       "text": "\"Kick the ghoul\" does not reach The Ghoul, who has left the fight.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c440f47ed0fffb4bda6c4b3301925d0a0387bc733663e3349ce157203f96625d"
         *     }
         */
        AttackMissedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "attack.missed";
            data: {
                name: string;
                /** @description Its target, who has left the fight. */
                character?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.missed";
        };
        /**
         * attack.unruled
         * @description Told as: The GM may say what "Rod" does.
         * @example {
         *       "seq": 322,
         *       "at": "2026-12-29T06:25:22.290Z",
         *       "type": "attack.unruled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "item.use",
         *         "firstSeq": 319,
         *         "lastSeq": 322
         *       },
         *       "seat": "player-4ce37876e306",
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         },
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "name": "Rod",
         *         "character": "cy",
         *         "targets": [
         *           "bo"
         *         ],
         *         "entry": {
         *           "list": "inventory",
         *           "id": "rod",
         *           "declaration": {
         *             "name": "Rod",
         *             "craft": "artifice"
         *           }
         *         },
         *         "id": "hit-322"
         *       },
         *       "text": "The GM may say what \"Rod\" does.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "87bffe9f81b8747c4f06f475defb871777802c8f85aa5c377298bab9fec3fe96"
         *     }
         */
        AttackUnruledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "attack.unruled";
            data: {
                id: string;
                name: string;
                /** @description Who made it. */
                character: string;
                targets: string[];
                secret?: boolean;
                /** @description Those that it met, which count against what it does. */
                defences?: {
                    id?: string;
                    /** @description Who made it. */
                    by?: string;
                    protects: string;
                    defence: {
                        /** @description What gets through; by default, all of it. */
                        damage?: "half" | number;
                        avoidsCondition?: boolean;
                        /** @description Nothing of the attack lands. */
                        negates?: boolean;
                        /** @description Who is hit instead. */
                        takenBy?: string;
                    };
                    /** @description What the attack was said to do, for one that turns out to have no effects. */
                    presumed?: components["schemas"]["StoredEffect"][];
                    /** @description It has met an earlier part of the same attack. */
                    met?: boolean;
                }[];
                /** @description The spell or item that will remember the answer. */
                entry?: {
                    list: string;
                    /** @description Absent if it was described, and not named. */
                    id?: string;
                    declaration: {
                        [key: string]: unknown;
                    };
                    ruling?: {
                        [key: string]: unknown;
                    };
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.unruled";
        };
        /**
         * attack.ruled
         * @description Told as: The GM says what "Force Your Way" does.
         * @example {
         *       "seq": 98,
         *       "at": "2026-12-29T06:25:21.430Z",
         *       "type": "attack.ruled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "attack.rule",
         *         "firstSeq": 97,
         *         "lastSeq": 100
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "id": "hit-95",
         *         "name": "Force Your Way",
         *         "lapsed": false
         *       },
         *       "text": "The GM says what \"Force Your Way\" does.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "2cfe6162ff054aa427228a894f47d2f5390002c1d2c3f7d5e2259e6225f3efda"
         *     }
         */
        AttackRuledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "attack.ruled";
            data: {
                id: string;
                name: string;
                lapsed: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.ruled";
        };
        /**
         * clock.added
         * @description Told as: The clock "Alarm" starts, with 4 segments.
         * @example {
         *       "seq": 12,
         *       "at": "2026-12-31T09:12:50.423Z",
         *       "type": "clock.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "clock.add",
         *         "firstSeq": 11,
         *         "lastSeq": 12
         *       },
         *       "seat": "gm-173c51609163",
         *       "data": {
         *         "clock": "alarm",
         *         "name": "Alarm",
         *         "segments": 4,
         *         "secret": false
         *       },
         *       "text": "The clock \"Alarm\" starts, with 4 segments.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "1c084400ad6f1601d270ac4868c789741a2bed89de8235afd8ca5ddfe24f173e"
         *     }
         */
        ClockAddedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "clock.added";
            data: {
                clock: string;
                name: string;
                segments: number;
                secret: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.added";
        };
        /**
         * clock.ticked
         * @description Told as: The clock "Alarm" is full, at 4/4 (The noise carries).
         * @example {
         *       "seq": 38,
         *       "at": "2026-12-31T09:12:50.552Z",
         *       "type": "clock.ticked",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 37,
         *         "lastSeq": 39
         *       },
         *       "seat": "gm-173c51609163",
         *       "data": {
         *         "clock": "alarm",
         *         "name": "Alarm",
         *         "by": 2,
         *         "filled": 4,
         *         "segments": 4,
         *         "reason": "The noise carries"
         *       },
         *       "text": "The clock \"Alarm\" is full, at 4/4 (The noise carries).",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "4a88903e2421d8c7e7c712f5edefb67e3ffc79baf86f72e031e7134b094b62ba"
         *     }
         */
        ClockTickedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "clock.ticked";
            data: {
                clock: string;
                name: string;
                /** @description How far it moved, which is less than was asked if it met an end. */
                by: number;
                segments: number;
                filled: number;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.ticked";
        };
        /**
         * clock.revealed
         * @description Told as: The clock "The flood" is revealed, and stands at 1/6.
         * @example {
         *       "seq": 41,
         *       "at": "2026-12-31T09:12:50.564Z",
         *       "type": "clock.revealed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "clock.reveal",
         *         "firstSeq": 40,
         *         "lastSeq": 41
         *       },
         *       "seat": "gm-173c51609163",
         *       "data": {
         *         "clock": "the-flood",
         *         "name": "The flood",
         *         "segments": 6,
         *         "filled": 1
         *       },
         *       "text": "The clock \"The flood\" is revealed, and stands at 1/6.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "74710b8298e1fa4537a7cf91e3b6f5b4cf9614e729364cec89bb764055e86422"
         *     }
         */
        ClockRevealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "clock.revealed";
            data: {
                clock: string;
                name: string;
                segments: number;
                filled: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.revealed";
        };
        /**
         * clock.removed
         * @description Told as: The clock "Alarm" is put away.
         * @example {
         *       "seq": 43,
         *       "at": "2026-12-31T09:12:50.575Z",
         *       "type": "clock.removed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "clock.remove",
         *         "firstSeq": 42,
         *         "lastSeq": 43
         *       },
         *       "seat": "gm-173c51609163",
         *       "data": {
         *         "clock": "alarm",
         *         "name": "Alarm"
         *       },
         *       "text": "The clock \"Alarm\" is put away.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "1ac289e4198f5b6a41b85191f5fe41b630adf7f47d4e2cc2254b873e6c3bfb34"
         *     }
         */
        ClockRemovedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "clock.removed";
            data: {
                clock: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock.removed";
        };
        /**
         * move.declared
         * @description Told as: Bo declares Defend.
         * @example {
         *       "seq": 152,
         *       "at": "2026-12-29T06:25:21.758Z",
         *       "type": "move.declared",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 145,
         *         "lastSeq": 155
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "parry",
         *       "flowSeq": 152,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo",
         *         "move": "defend",
         *         "name": "Defend",
         *         "pack": {
         *           "id": "basic-moves",
         *           "version": 2
         *         },
         *         "deed": "rolls Defend",
         *         "attribute": "physical",
         *         "declaration": {},
         *         "within": {
         *           "flow": "fight",
         *           "intent": "intent-146",
         *           "attacked": false
         *         }
         *       },
         *       "text": "Bo declares Defend.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "f8c7b9f0c8d66b314f634327a4aac7416fb015bd1f16eb7b06c859b67c10f26c"
         *     }
         */
        MoveDeclaredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.declared";
            data: {
                character: string;
                move: string;
                name: string;
                pack: {
                    id: string;
                    version: number;
                };
                /** @description The packs that alter the move. */
                alteredBy?: {
                    id: string;
                    version: number;
                }[];
                /** @description What the character does, as it follows their name in a sentence. */
                deed: string;
                /** @description What the character does, in their player's words. */
                text?: string;
                attribute?: string;
                declaration: {
                    [key: string]: unknown;
                };
                /** @description What was done before, if the declaration names it. */
                recalled?: {
                    id: string;
                    ruling?: {
                        [key: string]: unknown;
                    };
                };
                within?: {
                    flow: string;
                    intent: string;
                    /** @description There is an attack for it to soften. */
                    attacked: boolean;
                    /** @description The GM's ruling from the intent's assessment. */
                    ruling?: {
                        [key: string]: unknown;
                    };
                };
                needsWord?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.declared";
        };
        /**
         * move.revised
         * @description Told as: Ada revises the declaration, and now rolls Force Your Way: I ram the gate with the bench.
         * @example {
         *       "seq": 25,
         *       "at": "2026-12-31T09:12:50.505Z",
         *       "type": "move.revised",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.revise",
         *         "firstSeq": 24,
         *         "lastSeq": 29
         *       },
         *       "seat": "player-0dd777df4873",
         *       "flow": "shove",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "deed": "rolls Force Your Way",
         *         "attribute": "physical",
         *         "declaration": {},
         *         "text": "I ram the gate with the bench"
         *       },
         *       "text": "Ada revises the declaration, and now rolls Force Your Way: I ram the gate with the bench.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "97d29652306ff5f061cc3b49f6636a3184c8bdb1d6293d336eb0213b3aaa2020"
         *     }
         */
        MoveRevisedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.revised";
            data: {
                character: string;
                /** @description What the character does, as it follows their name in a sentence. */
                deed: string;
                /** @description What the character does, in their player's words. */
                text?: string;
                attribute?: string;
                declaration: {
                    [key: string]: unknown;
                };
                /** @description What was done before, if the declaration names it. */
                recalled?: {
                    id: string;
                    ruling?: {
                        [key: string]: unknown;
                    };
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.revised";
        };
        /**
         * move.targeted
         * @description Told as: The target is The Ghoul.
         * @example {
         *       "seq": 21,
         *       "at": "2026-12-29T06:25:20.962Z",
         *       "type": "move.targeted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 19,
         *         "lastSeq": 22
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ghoul",
         *           "name": "The Ghoul"
         *         }
         *       ],
         *       "data": {
         *         "target": "ghoul"
         *       },
         *       "text": "The target is The Ghoul.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "9fda761624296aa4ab10275e85cc2d2c0438f2daad79e2b216155b8ec32a9152"
         *     }
         */
        MoveTargetedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.targeted";
            data: {
                target?: string;
                otherTargets?: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.targeted";
        };
        /**
         * move.armed
         * @description Told as: The GM writes what a hit would do.
         * @example {
         *       "seq": 25,
         *       "at": "2026-12-29T06:25:21.015Z",
         *       "type": "move.armed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.check",
         *         "firstSeq": 23,
         *         "lastSeq": 26
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "data": {
         *         "effects": [
         *           {
         *             "type": "damage",
         *             "amount": 2
         *           }
         *         ]
         *       },
         *       "text": "The GM writes what a hit would do.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "86ec241b36280a0f5e4d84a2566a4a5799f8ec6b28de7473284ba3db972885ff"
         *     }
         */
        MoveArmedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.armed";
            data: {
                effects: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.armed";
        };
        /**
         * move.opposed
         * @description Told as: A defence stands against the rest of the move.
         * @example {
         *       "seq": 66,
         *       "at": "2026-12-29T06:25:21.260Z",
         *       "type": "move.opposed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 62,
         *         "lastSeq": 67
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "spar",
         *       "flowSeq": 46,
         *       "data": {
         *         "defences": [
         *           {
         *             "id": "defence-52",
         *             "by": "bo",
         *             "protects": "bo",
         *             "defence": {
         *               "damage": "half"
         *             }
         *           }
         *         ]
         *       },
         *       "text": "A defence stands against the rest of the move.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "7ac99bbc84aa5c92f2baf45634241966aadc89b490d4599809f047928a342cbb"
         *     }
         */
        MoveOpposedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.opposed";
            data: {
                defences: {
                    id?: string;
                    /** @description Who made it. */
                    by?: string;
                    protects: string;
                    defence: {
                        /** @description What gets through; by default, all of it. */
                        damage?: "half" | number;
                        avoidsCondition?: boolean;
                        /** @description Nothing of the attack lands. */
                        negates?: boolean;
                        /** @description Who is hit instead. */
                        takenBy?: string;
                    };
                    /** @description What the attack was said to do, for one that turns out to have no effects. */
                    presumed?: components["schemas"]["StoredEffect"][];
                    /** @description It has met an earlier part of the same attack. */
                    met?: boolean;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.opposed";
        };
        /**
         * move.questioned
         * @description Told as: For the GM to weigh: Ada is Pushing the Matrix, with 3 tags against a limit of 2.
         * @example {
         *       "seq": 121,
         *       "at": "2026-12-25T06:01:39.044Z",
         *       "type": "move.questioned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 118,
         *         "lastSeq": 121
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 119,
         *       "data": {
         *         "concerns": [
         *           {
         *             "text": "Ada is Pushing the Matrix, with 3 tags against a limit of 2.",
         *             "binding": false
         *           }
         *         ]
         *       },
         *       "text": "For the GM to weigh: Ada is Pushing the Matrix, with 3 tags against a limit of 2.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "611afddc461cc328fb73a541521df3b6653f57c459293db5791c06534a44c617"
         *     }
         */
        MoveQuestionedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.questioned";
            data: {
                concerns: {
                    text: string;
                    /** @description The GM cannot pass the declaration as stable. */
                    binding: boolean;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.questioned";
        };
        /**
         * move.checked
         * @description Told as: The GM finds the declaration unstable (base cost 1): Too far.
         * @example {
         *       "seq": 992,
         *       "at": "2026-12-25T06:01:42.371Z",
         *       "type": "move.checked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.check",
         *         "firstSeq": 991,
         *         "lastSeq": 993
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 989,
         *       "data": {
         *         "stable": false,
         *         "automatic": false,
         *         "text": "Too far.",
         *         "ruling": {
         *           "baseCost": 1
         *         }
         *       },
         *       "text": "The GM finds the declaration unstable (base cost 1): Too far.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5a4426769540b0f89c5065ec7f881d56887aab61523ffd58077316a80f0da037"
         *     }
         */
        MoveCheckedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.checked";
            data: {
                stable: boolean;
                automatic: boolean;
                text?: string;
                ruling: {
                    [key: string]: unknown;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.checked";
        };
        /**
         * move.joined
         * @description Told as: Bo joins as the Battery.
         * @example {
         *       "seq": 556,
         *       "at": "2026-12-25T06:01:40.816Z",
         *       "type": "move.joined",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.join",
         *         "firstSeq": 555,
         *         "lastSeq": 557
         *       },
         *       "seat": "player-672d5366fea2",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 550,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo",
         *         "role": "battery",
         *         "title": "the Battery"
         *       },
         *       "text": "Bo joins as the Battery.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "fdf1feeb95f5052bb4b321f4fa6dc57a3a1dff32ee7bb54bbe7e447040fe72c7"
         *     }
         */
        MoveJoinedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.joined";
            data: {
                character: string;
                role: string;
                title: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.joined";
        };
        /**
         * move.left
         * @description Told as: Bo no longer helps.
         * @example {
         *       "seq": 1262,
         *       "at": "2026-12-25T06:01:43.157Z",
         *       "type": "move.left",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.leave",
         *         "firstSeq": 1261,
         *         "lastSeq": 1263
         *       },
         *       "seat": "player-672d5366fea2",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1250,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo"
         *       },
         *       "text": "Bo no longer helps.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "ad7bdefaf936503e62c2bdc646b1011e277828cfb112d0bfdef3ef5aa59278a8"
         *     }
         */
        MoveLeftEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.left";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.left";
        };
        /**
         * move.amended
         * @description Told as: The GM sets the roll: Physical and +1 A lever.
         * @example {
         *       "seq": 23,
         *       "at": "2026-12-25T06:01:38.588Z",
         *       "type": "move.amended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.amend",
         *         "firstSeq": 20,
         *         "lastSeq": 29
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "attribute": "physical",
         *         "modifiers": [
         *           {
         *             "value": 1,
         *             "reason": "A lever"
         *           }
         *         ],
         *         "advantage": false,
         *         "disadvantage": false
         *       },
         *       "text": "The GM sets the roll: Physical and +1 A lever.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "564d6c85b35abba9a0e89e367e596b884ee898aba29f6532560ec45254c28914"
         *     }
         */
        MoveAmendedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.amended";
            data: {
                attribute?: string;
                modifiers: {
                    value: number;
                    reason: string;
                }[];
                advantage: boolean;
                disadvantage: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.amended";
        };
        /**
         * move.rolled
         * @description Told as: Ada casts Throw it back: 4 + 4, +2 Finesse = 10, a strong hit.
         * @example {
         *       "seq": 30,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "move.rolled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "dice": [
         *           4,
         *           4
         *         ],
         *         "kept": [
         *           4,
         *           4
         *         ],
         *         "modifiers": [
         *           {
         *             "value": 2,
         *             "reason": "Finesse"
         *           }
         *         ],
         *         "total": 10,
         *         "band": "strong",
         *         "source": "entered",
         *         "flags": [],
         *         "character": "ada",
         *         "deed": "casts Throw it back",
         *         "bandName": "a strong hit"
         *       },
         *       "text": "Ada casts Throw it back: 4 + 4, +2 Finesse = 10, a strong hit.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "2633ea13a476e1c6a32c312965e9f8f4033f32d09188a6dd45fde98023c3329f"
         *     }
         */
        MoveRolledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.rolled";
            data: {
                dice: number[];
                kept: number[];
                modifiers: {
                    value: number;
                    reason: string;
                }[];
                total: number;
                band: string;
                /**
                 * @description What the band means for whoever rolled. Older rolls have none.
                 * @enum {string}
                 */
                tone?: "good" | "mixed" | "bad";
                /** @enum {string} */
                source: "server" | "entered";
                /** @description The move's flags that held at the roll, such as `pushing`. */
                flags: string[];
                /** @description For dice that are more than a sum: their formula, from which the audit works the total out. */
                thrown?: string;
                /** @description That formula with the faces that count in place of its dice. */
                working?: string;
                /** @description What the dice of each name show. */
                named?: {
                    [key: string]: number[];
                };
                /**
                 * @description The modifiers said how many dice to throw, and are not added.
                 * @enum {boolean}
                 */
                pooled?: true;
                /** @description What the references in its dice and bands stood for. */
                given?: {
                    [key: string]: unknown;
                };
                /**
                 * @description It read a hidden or veiled sheet, so only GMs see it.
                 * @enum {boolean}
                 */
                screened?: true;
                character: string;
                deed: string;
                bandName: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.rolled";
        };
        /**
         * move.banded
         * @description Told as: The matrix sets true, and the spell does what it was meant to.
         * @example {
         *       "seq": 32,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "move.banded",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "data": {
         *         "band": "strong",
         *         "text": "The matrix sets true, and the spell does what it was meant to."
         *       },
         *       "text": "The matrix sets true, and the spell does what it was meant to.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "4c674d5e577c88444ea2b2d177ea37ce510aed1f462c0ceafa91093c19dca142"
         *     }
         */
        MoveBandedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.banded";
            data: {
                band: string;
                text: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.banded";
        };
        /**
         * move.offered
         * @description Told as: The GM offers "Overreach" (The gate fuses) or "Resonant Echo".
         * @example {
         *       "seq": 136,
         *       "at": "2026-12-25T06:01:39.091Z",
         *       "type": "move.offered",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.offer",
         *         "firstSeq": 135,
         *         "lastSeq": 138
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 119,
         *       "data": {
         *         "ask": "consequence",
         *         "options": [
         *           {
         *             "id": "overreach",
         *             "title": "Overreach",
         *             "values": {
         *               "text": "The gate fuses"
         *             }
         *           },
         *           {
         *             "id": "resonant-echo",
         *             "title": "Resonant Echo",
         *             "values": {}
         *           }
         *         ]
         *       },
         *       "text": "The GM offers \"Overreach\" (The gate fuses) or \"Resonant Echo\".",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "efde73a2c61c2b2dd163d6898a69147a605a7671ee6415c719e5f49d11d031ea"
         *     }
         */
        MoveOfferedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.offered";
            data: {
                ask: string;
                options: {
                    id: string;
                    title: string;
                    values: {
                        [key: string]: unknown;
                    };
                    ignored?: boolean;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.offered";
        };
        /**
         * move.prepared
         * @description Told as: The GM writes what "Overreach" would do.
         * @example {
         *       "seq": 137,
         *       "at": "2026-12-25T06:01:39.091Z",
         *       "type": "move.prepared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.offer",
         *         "firstSeq": 135,
         *         "lastSeq": 138
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 119,
         *       "data": {
         *         "option": "overreach",
         *         "effects": [
         *           {
         *             "type": "wound",
         *             "amount": 3
         *           }
         *         ]
         *       },
         *       "text": "The GM writes what \"Overreach\" would do.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "60be12b07b8ebd70052eb770e206ae5b3cf7e47abccd85164b29fffbc77a6f7c"
         *     }
         */
        MovePreparedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.prepared";
            data: {
                option: string;
                effects: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.prepared";
        };
        /**
         * move.chosen
         * @description Told as: Ada chooses "Take +1 Forward".
         * @example {
         *       "seq": 38,
         *       "at": "2026-12-29T06:25:21.115Z",
         *       "type": "move.chosen",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 37,
         *         "lastSeq": 44
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "ask": "boon",
         *         "character": "ada",
         *         "options": [
         *           {
         *             "id": "forward",
         *             "title": "Take +1 Forward",
         *             "values": {}
         *           }
         *         ]
         *       },
         *       "text": "Ada chooses \"Take +1 Forward\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5c2512fe0b234e5d0cc8ba77850474d360a2335e9c83686b7afde6c7f5f40a06"
         *     }
         */
        MoveChosenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.chosen";
            data: {
                ask: string;
                /** @description Absent when the GM chose. */
                character?: string;
                options: {
                    id: string;
                    title: string;
                    values: {
                        [key: string]: unknown;
                    };
                    ignored?: boolean;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.chosen";
        };
        /**
         * move.narrated
         * @description Told as: The GM makes a Hard Move: The wood splits.
         * @example {
         *       "seq": 346,
         *       "at": "2026-12-29T06:25:22.428Z",
         *       "type": "move.narrated",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.narrate",
         *         "firstSeq": 345,
         *         "lastSeq": 348
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "whittle",
         *       "flowSeq": 331,
         *       "data": {
         *         "ask": "hard-move",
         *         "hardMove": true,
         *         "text": "The wood splits.",
         *         "details": {}
         *       },
         *       "text": "The GM makes a Hard Move: The wood splits.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "ea89b86efc274f917e521a32509a05e8832dba42f409c237064bc6a47b7445e1"
         *     }
         */
        MoveNarratedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.narrated";
            data: {
                ask: string;
                hardMove: boolean;
                text: string;
                details: {
                    [key: string]: unknown;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.narrated";
        };
        /**
         * move.calledOff
         * @description Told as: The GM calls the move off: Wrong caster.
         * @example {
         *       "seq": 1050,
         *       "at": "2026-12-25T06:01:42.534Z",
         *       "type": "move.calledOff",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.cancel",
         *         "firstSeq": 1049,
         *         "lastSeq": 1052
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1037,
         *       "data": {
         *         "reason": "Wrong caster"
         *       },
         *       "text": "The GM calls the move off: Wrong caster.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a267021669bb1c30e7b0181e9af616779f240c8f3ee07397016baeb1a6deebc9"
         *     }
         */
        MoveCalledOffEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.calledOff";
            data: {
                reason: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.calledOff";
        };
        /**
         * forward.gained
         * @description Told as: Wren takes +1 Forward to Light a lamp (A good foothold).
         * @example {
         *       "seq": 49,
         *       "at": "2026-12-25T07:34:35.581Z",
         *       "type": "forward.gained",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 47,
         *         "lastSeq": 51
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "flow": "use",
         *       "flowSeq": 39,
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "value": 1,
         *         "move": "light-a-lamp",
         *         "reason": "A good foothold"
         *       },
         *       "text": "Wren takes +1 Forward to Light a lamp (A good foothold).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "7dbe5502db005ea3bf287303f7b6f0ee67a89eaede25851cb63085261419fb63"
         *     }
         */
        ForwardGainedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "forward.gained";
            data: {
                character: string;
                reason?: string;
                value: number;
                only?: string;
                move?: string;
                /** @enum {string} */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forward.gained";
        };
        /**
         * forward.spent
         * @description Told as: Ada's +1 Forward is gone (added to the roll).
         * @example {
         *       "seq": 71,
         *       "at": "2026-12-29T06:25:21.289Z",
         *       "type": "forward.spent",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 68,
         *         "lastSeq": 74
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "spar",
         *       "flowSeq": 46,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "value": 1,
         *         "left": [],
         *         "reason": "added to the roll"
         *       },
         *       "text": "Ada's +1 Forward is gone (added to the roll).",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "90910cceed070ba675917e1870c7f89a31eb84bf4a6c637ed2ec83b05493721b"
         *     }
         */
        ForwardSpentEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "forward.spent";
            data: {
                character: string;
                reason?: string;
                value: number;
                left: {
                    /** @default 1 */
                    value: number;
                    /**
                     * Only when
                     * @description A flag that the declaration must set, such as `actingOnAnswers`.
                     */
                    only?: string;
                    /** @description The move that it waits for. */
                    move?: string;
                    /**
                     * Until the end of the
                     * @description If it is still unused when this ends, it is lost.
                     * @enum {string}
                     */
                    until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forward.spent";
        };
        /**
         * ongoing.taken
         * @description Told as: Wren takes -1 ongoing from "In the dark", until the GM clears it (out of oil).
         * @example {
         *       "seq": 77,
         *       "at": "2026-12-25T07:34:35.746Z",
         *       "type": "ongoing.taken",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 71,
         *         "lastSeq": 82
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "ongoing": {
         *           "name": "In the dark",
         *           "value": -1,
         *           "until": "cleared"
         *         },
         *         "reason": "out of oil"
         *       },
         *       "text": "Wren takes -1 ongoing from \"In the dark\", until the GM clears it (out of oil).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "d151bc7b88eb8eb762db16a1239de18ae5343894f8763cf0d89d1fd20e01a530"
         *     }
         */
        OngoingTakenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "ongoing.taken";
            data: {
                character: string;
                reason?: string;
                ongoing: {
                    /** @description One of the same name is replaced, so it does not stack with itself. */
                    name: string;
                    /** @default 1 */
                    value: number;
                    /** @description The only move that it counts for. */
                    move?: string;
                    /** @description It counts only for rolls with this attribute. */
                    attribute?: string;
                    /**
                     * Until the end of the
                     * @default scene
                     * @enum {string}
                     */
                    until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ongoing.taken";
        };
        /**
         * ongoing.lifted
         * @description Told as: "In the dark" no longer counts for Wren's rolls (The lamp is lit).
         * @example {
         *       "seq": 100,
         *       "at": "2026-12-25T07:34:35.848Z",
         *       "type": "ongoing.lifted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 99,
         *         "lastSeq": 100
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "name": "In the dark",
         *         "reason": "The lamp is lit"
         *       },
         *       "text": "\"In the dark\" no longer counts for Wren's rolls (The lamp is lit).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "6941871c30c353af9d9b693f6fe70e17a9c5588c85317a11cb9db2c08af699af"
         *     }
         */
        OngoingLiftedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "ongoing.lifted";
            data: {
                character: string;
                reason?: string;
                name: string;
                /**
                 * @description How long it was for, if its time ran out.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                /** @description When very much ends at once: how many others of the same duration go with it. */
                more?: number;
                /**
                 * @description How long one of the same name still lasts.
                 * @enum {string}
                 */
                stays?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ongoing.lifted";
        };
        /**
         * bond.changed
         * @description Told as: Old Osk's bond with Wren is +1 (Share a Flame).
         * @example {
         *       "seq": 20,
         *       "at": "2026-12-25T07:34:35.320Z",
         *       "type": "bond.changed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 15,
         *         "lastSeq": 23
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "flow": "flame",
         *       "flowSeq": 10,
         *       "characters": [
         *         {
         *           "id": "osk",
         *           "name": "Old Osk"
         *         },
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "osk",
         *         "with": "wren",
         *         "value": 1,
         *         "reason": "Share a Flame"
         *       },
         *       "text": "Old Osk's bond with Wren is +1 (Share a Flame).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "695da0bd6e92445062ecb9f4fd403d3c5d76c0cfb3814ebce51ff758bdc7e979"
         *     }
         */
        BondChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "bond.changed";
            data: {
                character: string;
                with: string;
                value: number;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bond.changed";
        };
        /**
         * resource.exhausted
         * @description Told as: Wren has run out of oil.
         * @example {
         *       "seq": 76,
         *       "at": "2026-12-25T07:34:35.746Z",
         *       "type": "resource.exhausted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 71,
         *         "lastSeq": 82
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "resource": "oil"
         *       },
         *       "text": "Wren has run out of oil.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "6a8e7e7533465eaecc2f50c52f11a8bc4d1996955c5cb0a82e27252c24d6dda5"
         *     }
         */
        ResourceExhaustedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "resource.exhausted";
            data: {
                character: string;
                reason?: string;
                resource: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resource.exhausted";
        };
        /**
         * number.limitReached
         * @description Told as: Ada's stress is at its highest.
         * @example {
         *       "seq": 26,
         *       "at": "2026-12-31T10:06:25.811Z",
         *       "type": "number.limitReached",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 17,
         *         "lastSeq": 27
         *       },
         *       "seat": "gm-5ac7149a2cbf",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "number": "resources.stress",
         *         "limit": "max"
         *       },
         *       "text": "Ada's stress is at its highest.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "dd02733294650ccfc8747fe203673d5668feaab7ceeca76c6f5122306a47e70d"
         *     }
         */
        NumberLimitReachedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "number.limitReached";
            data: {
                character: string;
                reason?: string;
                /** @description Its path on the sheet. */
                number: string;
                /** @enum {string} */
                limit: "min" | "max";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "number.limitReached";
        };
        /**
         * move.calledFor
         * @description Told as: Wren is called on to make the move Face the Dark (out of oil).
         * @example {
         *       "seq": 78,
         *       "at": "2026-12-25T07:34:35.746Z",
         *       "type": "move.calledFor",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 71,
         *         "lastSeq": 82
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "move": "face-the-dark",
         *         "name": "Face the Dark",
         *         "reason": "out of oil"
         *       },
         *       "text": "Wren is called on to make the move Face the Dark (out of oil).",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "923eaaba529d3340646d71037e1f185747dd00a23225fc1a0646373a7dd6e098"
         *     }
         */
        MoveCalledForEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.calledFor";
            data: {
                character: string;
                reason?: string;
                move: string;
                /** @description What the character does, for the story to tell. */
                text?: string;
                /** @description Needed where the move allows more than one. */
                attribute?: string;
                target?: string;
                declaration?: {
                    [key: string]: unknown;
                };
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.calledFor";
        };
        /**
         * attack.softened
         * @description Told as: The defence is set to let half of the harm through.
         * @example {
         *       "seq": 64,
         *       "at": "2026-12-29T06:25:21.260Z",
         *       "type": "attack.softened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 62,
         *         "lastSeq": 67
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "block",
         *       "flowSeq": 52,
         *       "data": {
         *         "damage": "half"
         *       },
         *       "text": "The defence is set to let half of the harm through.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "6a83423ed2cec551ba92ed83c970787d94c6121b69c0f8757ab9aa8df7f14d85"
         *     }
         */
        AttackSoftenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "attack.softened";
            data: {
                /** @description What gets through; by default, all of it. */
                damage?: "half" | number;
                avoidsCondition?: boolean;
                /** @description Nothing of the attack lands. */
                negates?: boolean;
                /** @description Who is hit instead. */
                takenBy?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack.softened";
        };
        /**
         * sanity.changed
         * @description Told as: Ada loses 5 Sanity, and becomes a Hollow (A ruling).
         * @example {
         *       "seq": 754,
         *       "at": "2026-12-25T06:01:41.571Z",
         *       "type": "sanity.changed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 753,
         *         "lastSeq": 755
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "change": -5,
         *         "sanity": 0,
         *         "hollow": true,
         *         "reason": "A ruling"
         *       },
         *       "text": "Ada loses 5 Sanity, and becomes a Hollow (A ruling).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "7558d51b50e7fa720bd459f0f05ba3f4883c41d8a581edbbe5737239b63e8ff0"
         *     }
         */
        SanityChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "sanity.changed";
            data: {
                character: string;
                reason?: string;
                change: number;
                sanity: number;
                hollow: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sanity.changed";
        };
        /**
         * timeSlots.changed
         * @description Told as: Cy uses 1 Time Slot, and has 2 left today (Craft an Item).
         * @example {
         *       "seq": 337,
         *       "at": "2026-12-29T06:25:22.402Z",
         *       "type": "timeSlots.changed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 336,
         *         "lastSeq": 344
         *       },
         *       "seat": "player-4ce37876e306",
         *       "flow": "whittle",
         *       "flowSeq": 331,
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         }
         *       ],
         *       "data": {
         *         "character": "cy",
         *         "change": -1,
         *         "left": 2,
         *         "reason": "Craft an Item"
         *       },
         *       "text": "Cy uses 1 Time Slot, and has 2 left today (Craft an Item).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "f8fb0517930b9a6ab563049c2161a06610eca8ac7222458c318f9171075caf93"
         *     }
         */
        TimeSlotsChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "timeSlots.changed";
            data: {
                character: string;
                reason?: string;
                change: number;
                left: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timeSlots.changed";
        };
        /**
         * downtime.started
         * @description Told as: Downtime begins.
         * @example {
         *       "seq": 329,
         *       "at": "2026-12-29T06:25:22.330Z",
         *       "type": "downtime.started",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "downtime.start",
         *         "firstSeq": 328,
         *         "lastSeq": 329
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {},
         *       "text": "Downtime begins.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "f923c86a0b29feeee349a17bda3dff33d70201c518f88521cb05ba13a135b1fa"
         *     }
         */
        DowntimeStartedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "downtime.started";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "downtime.started";
        };
        /**
         * downtime.ended
         * @description Told as: Downtime is over.
         * @example {
         *       "seq": 1030,
         *       "at": "2026-12-25T06:01:42.477Z",
         *       "type": "downtime.ended",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "downtime.end",
         *         "firstSeq": 1029,
         *         "lastSeq": 1030
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {},
         *       "text": "Downtime is over.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "30de658a4951e12d0fae63bbeea548ca3154625c0f9c56f3dc15db291d476cc3"
         *     }
         */
        DowntimeEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "downtime.ended";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "downtime.ended";
        };
        /**
         * ticks.marked
         * @description Told as: Ada marks 1 tick, and the Mana Track stands at 1/6 (Shape the Matrix).
         * @example {
         *       "seq": 28,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "ticks.marked",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "amount": 1,
         *         "overflow": 0,
         *         "ticks": 1,
         *         "size": 6,
         *         "reason": "Shape the Matrix"
         *       },
         *       "text": "Ada marks 1 tick, and the Mana Track stands at 1/6 (Shape the Matrix).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "bd7dfc1b580cd802f81c91c6173ffe3ded0242ccbdafe393969de4a1b52e1449"
         *     }
         */
        TicksMarkedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "ticks.marked";
            data: {
                character: string;
                reason?: string;
                amount: number;
                overflow: number;
                ticks: number;
                size: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ticks.marked";
        };
        /**
         * ticks.restored
         * @description Told as: Ada clears 5 ticks, and the Mana Track stands at 0/6 (rest).
         * @example {
         *       "seq": 268,
         *       "at": "2026-12-25T06:01:39.515Z",
         *       "type": "ticks.restored",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.rest",
         *         "firstSeq": 266,
         *         "lastSeq": 269
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "amount": 5,
         *         "ticks": 0,
         *         "size": 6,
         *         "reason": "rest"
         *       },
         *       "text": "Ada clears 5 ticks, and the Mana Track stands at 0/6 (rest).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "300b37fc960a0aa839d55e35edaa4f8af3400882352dbd51fab5101b6ea2fdc0"
         *     }
         */
        TicksRestoredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "ticks.restored";
            data: {
                character: string;
                reason?: string;
                amount: number;
                ticks: number;
                size: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ticks.restored";
        };
        /**
         * glyph.locked
         * @description Told as: Ada cannot shape Stoss until the scene ends (Geometric Blindness).
         * @example {
         *       "seq": 1235,
         *       "at": "2026-12-25T06:01:43.024Z",
         *       "type": "glyph.locked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1233,
         *         "lastSeq": 1239
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1207,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "stoss",
         *         "reason": "Geometric Blindness"
         *       },
         *       "text": "Ada cannot shape Stoss until the scene ends (Geometric Blindness).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "b5cfddc7c8f4fc6d9a924c11b6061890b31ae46d2768332db29d8801510eb873"
         *     }
         */
        GlyphLockedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.locked";
            data: {
                character: string;
                reason?: string;
                glyph: string;
                /** @enum {string} */
                until?: "action" | "scene";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.locked";
        };
        /**
         * glyph.freed
         * @description Told as: Ada can shape Faden again (A ruling).
         * @example {
         *       "seq": 416,
         *       "at": "2026-12-25T06:01:40.055Z",
         *       "type": "glyph.freed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 414,
         *         "lastSeq": 418
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "faden",
         *         "reason": "A ruling"
         *       },
         *       "text": "Ada can shape Faden again (A ruling).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "9172503c96b8044d32b56b4b385056ead6413213d19f1b33b2fabbd9e7b46490"
         *     }
         */
        GlyphFreedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.freed";
            data: {
                character: string;
                reason?: string;
                glyph: string;
                /** @description When very much ends at once: how many others of the same duration go with it. */
                more?: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.freed";
        };
        /**
         * pattern.begun
         * @description Told as: Ada begins a new pattern, "Throw it back".
         * @example {
         *       "seq": 33,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "pattern.begun",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": {
         *           "id": "throw-it-back",
         *           "name": "Throw it back",
         *           "intent": "Throw it back",
         *           "school": "projection",
         *           "glyphs": [
         *             "stoss"
         *           ],
         *           "scale": {
         *             "effect": "minor",
         *             "range": "near",
         *             "area": "single",
         *             "duration": "instant"
         *           },
         *           "tags": [],
         *           "segments": 0,
         *           "status": "developing"
         *         }
         *       },
         *       "text": "Ada begins a new pattern, \"Throw it back\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3b43f8d723ec3e213ebcffb4c6586495a23473787b0ae47a57931698bf293bcf"
         *     }
         */
        PatternBegunEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pattern.begun";
            data: {
                character: string;
                reason?: string;
                pattern: {
                    id: string;
                    name: string;
                    intent: string;
                    /** @enum {string} */
                    school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                    glyphs: string[];
                    scale: {
                        effect: string;
                        range: string;
                        area: string;
                        duration: string;
                    };
                    /** @default [] */
                    tags: string[];
                    /** @description Its Spell Clock. */
                    segments: number;
                    /** @enum {string} */
                    status: "developing" | "provisional" | "mastered";
                    ruling?: {
                        /** @default 1 */
                        baseCost: number;
                        highlyAmbitious?: boolean;
                        outOfReady?: boolean;
                        beyondSafeTier?: boolean;
                    };
                    requirements?: string[];
                    flaw?: string;
                    /**
                     * @description It works when the GM confirms the requirements.
                     * @enum {string}
                     */
                    benefit?: "reduce-cost" | "ignore-complication";
                    /** @description What the Grimoire says can go wrong with it. */
                    riskSignature?: string;
                    /** @description What a hit with it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pattern.begun";
        };
        /**
         * pattern.advanced
         * @description Told as: Ada marks 1 segment on "Throw it back", whose Spell Clock stands at 1/4.
         * @example {
         *       "seq": 34,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "pattern.advanced",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": "throw-it-back",
         *         "name": "Throw it back",
         *         "marked": 1,
         *         "segments": 1
         *       },
         *       "text": "Ada marks 1 segment on \"Throw it back\", whose Spell Clock stands at 1/4.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5a90a099f73484b68d4898c5434ac99a80e40119f64c7486cd1f006a01fe5710"
         *     }
         */
        PatternAdvancedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pattern.advanced";
            data: {
                character: string;
                reason?: string;
                pattern: string;
                name: string;
                marked: number;
                segments: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pattern.advanced";
        };
        /**
         * pattern.mastered
         * @description Told as: Ada has Mastered "Pin the gate shut", and writes it in the Grimoire.
         * @example {
         *       "seq": 547,
         *       "at": "2026-12-25T06:01:40.774Z",
         *       "type": "pattern.mastered",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 542,
         *         "lastSeq": 548
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 527,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut"
         *       },
         *       "text": "Ada has Mastered \"Pin the gate shut\", and writes it in the Grimoire.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "6666ad2be19b61782b2846a7af045f7224ba71fde8f778561214f58f70e99006"
         *     }
         */
        PatternMasteredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pattern.mastered";
            data: {
                character: string;
                reason?: string;
                pattern: string;
                name: string;
                erasedFlaw?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pattern.mastered";
        };
        /**
         * pattern.ruled
         * @description Told as: Ada's "Throw it back" is on record at a base cost of 1.
         * @example {
         *       "seq": 35,
         *       "at": "2026-12-29T06:25:21.067Z",
         *       "type": "pattern.ruled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": "throw-it-back",
         *         "name": "Throw it back",
         *         "ruling": {
         *           "baseCost": 1
         *         }
         *       },
         *       "text": "Ada's \"Throw it back\" is on record at a base cost of 1.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "9655f9b9431f6c2c880e9336bf4718d722b086ed8730ed239437f27d62bde98c"
         *     }
         */
        PatternRuledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pattern.ruled";
            data: {
                character: string;
                reason?: string;
                pattern: string;
                name: string;
                ruling: {
                    /** @default 1 */
                    baseCost: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pattern.ruled";
        };
        /**
         * pattern.effectsKept
         * @description Told as: What Ada's "Throw it back" does is on record.
         * @example {
         *       "seq": 41,
         *       "at": "2026-12-29T06:25:21.115Z",
         *       "type": "pattern.effectsKept",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 37,
         *         "lastSeq": 44
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "push",
         *       "flowSeq": 20,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": "throw-it-back",
         *         "name": "Throw it back",
         *         "effects": [
         *           {
         *             "type": "damage",
         *             "amount": 2
         *           }
         *         ]
         *       },
         *       "text": "What Ada's \"Throw it back\" does is on record.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "d4c53e4c384d5142702ec1740c7a719ceb5a278a4b832a0f23db0e90ce344b87"
         *     }
         */
        PatternEffectsKeptEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pattern.effectsKept";
            data: {
                character: string;
                reason?: string;
                pattern: string;
                name: string;
                effects: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pattern.effectsKept";
        };
        /**
         * glyph.studied
         * @description Told as: Ada marks 1 segment on Riss, whose Glyph Mastery clock stands at 4/4.
         * @example {
         *       "seq": 314,
         *       "at": "2026-12-25T06:01:39.652Z",
         *       "type": "glyph.studied",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 309,
         *         "lastSeq": 315
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 305,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "marked": 1,
         *         "segments": 4
         *       },
         *       "text": "Ada marks 1 segment on Riss, whose Glyph Mastery clock stands at 4/4.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "29b7a3bf43a92be0d1f8d89ffc0076e2a23c4088cc83a055c4924a078b1fe542"
         *     }
         */
        GlyphStudiedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.studied";
            data: {
                character: string;
                reason?: string;
                glyph: string;
                marked: number;
                segments: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.studied";
        };
        /**
         * glyph.borrowed
         * @description Told as: Ada gains one clean provisional use of Riss.
         * @example {
         *       "seq": 1017,
         *       "at": "2026-12-25T06:01:42.434Z",
         *       "type": "glyph.borrowed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1014,
         *         "lastSeq": 1019
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1004,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "provisionalUses": 1
         *       },
         *       "text": "Ada gains one clean provisional use of Riss.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "ea2d0811fcb8575009e7e4ab0f69874d636a4b13e037a923fd87200ac3c51d77"
         *     }
         */
        GlyphBorrowedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.borrowed";
            data: {
                character: string;
                reason?: string;
                glyph: string;
                provisionalUses: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.borrowed";
        };
        /**
         * glyph.tried
         * @description Told as: Ada spends a provisional use of Riss.
         * @example {
         *       "seq": 1180,
         *       "at": "2026-12-25T06:01:42.906Z",
         *       "type": "glyph.tried",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 1178,
         *         "lastSeq": 1188
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1173,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "provisionalUses": 0
         *       },
         *       "text": "Ada spends a provisional use of Riss.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c683a0e522f7aebbbf7de6e18cd7e190fc970c237f8e719c3aa7d01066ca1d7f"
         *     }
         */
        GlyphTriedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.tried";
            data: {
                character: string;
                reason?: string;
                glyph: string;
                provisionalUses: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.tried";
        };
        /**
         * glyph.stabilized
         * @description Told as: Ada has stabilised Riss, and can now cast and stack it.
         * @example {
         *       "seq": 325,
         *       "at": "2026-12-25T06:01:39.683Z",
         *       "type": "glyph.stabilized",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "glyph.stabilize",
         *         "firstSeq": 324,
         *         "lastSeq": 325
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss"
         *       },
         *       "text": "Ada has stabilised Riss, and can now cast and stack it.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "d6bceec95ae67616c42b2bf26b416c5f0b6e293f68b8b8a5fd6c1ca21466362e"
         *     }
         */
        GlyphStabilizedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "glyph.stabilized";
            data: {
                character: string;
                reason?: string;
                glyph: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.stabilized";
        };
        /**
         * formula.written
         * @description Told as: Ada writes a formula, "Pin the gate shut", which requires "Chalk" and "Silence" and then costs a tick less.
         * @example {
         *       "seq": 546,
         *       "at": "2026-12-25T06:01:40.774Z",
         *       "type": "formula.written",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 542,
         *         "lastSeq": 548
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 527,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut",
         *         "requirements": [
         *           "Chalk",
         *           "Silence"
         *         ],
         *         "benefit": "reduce-cost"
         *       },
         *       "text": "Ada writes a formula, \"Pin the gate shut\", which requires \"Chalk\" and \"Silence\" and then costs a tick less.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "90c4e7c554bf85237edb28f09acef38cfddd0ef57e278e6d2f2d50058e6ce0c5"
         *     }
         */
        FormulaWrittenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "formula.written";
            data: {
                character: string;
                reason?: string;
                pattern: string;
                name: string;
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "formula.written";
        };
        /**
         * project.begun
         * @description Told as: Cy starts work on "A wedge", of Complexity 1.
         * @example {
         *       "seq": 338,
         *       "at": "2026-12-29T06:25:22.402Z",
         *       "type": "project.begun",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 336,
         *         "lastSeq": 344
         *       },
         *       "seat": "player-4ce37876e306",
         *       "flow": "whittle",
         *       "flowSeq": 331,
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         }
         *       ],
         *       "data": {
         *         "character": "cy",
         *         "project": {
         *           "id": "a-wedge",
         *           "craft": "mundane",
         *           "name": "A wedge",
         *           "complexity": 1,
         *           "flaws": [],
         *           "progress": 0
         *         }
         *       },
         *       "text": "Cy starts work on \"A wedge\", of Complexity 1.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "d360f3154261ceb342f964117aec02c40b0926c1fb88795878f5caca6152e03b"
         *     }
         */
        ProjectBegunEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.begun";
            data: {
                character: string;
                reason?: string;
                project: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                    complexity: number;
                    /** @default 0 */
                    progress: number;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.begun";
        };
        /**
         * project.advanced
         * @description Told as: Ada gains 1 Progress on "Tonic", which stands at 1/1 (Brew Alchemy).
         * @example {
         *       "seq": 252,
         *       "at": "2026-12-25T06:01:39.433Z",
         *       "type": "project.advanced",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 244,
         *         "lastSeq": 255
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 239,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "project": "tonic",
         *         "name": "Tonic",
         *         "gained": 1,
         *         "progress": 1,
         *         "complexity": 1,
         *         "reason": "Brew Alchemy"
         *       },
         *       "text": "Ada gains 1 Progress on \"Tonic\", which stands at 1/1 (Brew Alchemy).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5402404d20ce933dcf0104d42afbcf368e32a7200101fe0469708c1bcde063a3"
         *     }
         */
        ProjectAdvancedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.advanced";
            data: {
                character: string;
                reason?: string;
                project: string;
                name: string;
                gained: number;
                progress: number;
                complexity: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.advanced";
        };
        /**
         * project.flawed
         * @description Told as: Ada's "Tonic" has a flaw: unstable shelf life.
         * @example {
         *       "seq": 1101,
         *       "at": "2026-12-25T06:01:42.687Z",
         *       "type": "project.flawed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1099,
         *         "lastSeq": 1104
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 1084,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "project": "tonic",
         *         "name": "Tonic",
         *         "flaw": "unstable shelf life"
         *       },
         *       "text": "Ada's \"Tonic\" has a flaw: unstable shelf life.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "1b38c79b3f283c3740dfa3841556058597d21fc87c614349c1471259423537e0"
         *     }
         */
        ProjectFlawedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.flawed";
            data: {
                character: string;
                reason?: string;
                project: string;
                name: string;
                flaw: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.flawed";
        };
        /**
         * project.finished
         * @description Told as: Ada finishes "Tonic".
         * @example {
         *       "seq": 253,
         *       "at": "2026-12-25T06:01:39.433Z",
         *       "type": "project.finished",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 244,
         *         "lastSeq": 255
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 239,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "project": "tonic",
         *         "item": {
         *           "id": "tonic",
         *           "craft": "alchemy",
         *           "name": "Tonic",
         *           "flaws": []
         *         }
         *       },
         *       "text": "Ada finishes \"Tonic\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "41f9012b22c9d1c96bd246f9031333c34ac1aab29748f0275d988e727a81cfe8"
         *     }
         */
        ProjectFinishedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.finished";
            data: {
                character: string;
                reason?: string;
                project: string;
                item: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.finished";
        };
        /**
         * project.abandoned
         * @description Told as: Nothing is left of Cy's work on "A wedge".
         * @example {
         *       "seq": 343,
         *       "at": "2026-12-29T06:25:22.402Z",
         *       "type": "project.abandoned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 336,
         *         "lastSeq": 344
         *       },
         *       "seat": "player-4ce37876e306",
         *       "flow": "whittle",
         *       "flowSeq": 331,
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         }
         *       ],
         *       "data": {
         *         "character": "cy",
         *         "project": "a-wedge",
         *         "name": "A wedge"
         *       },
         *       "text": "Nothing is left of Cy's work on \"A wedge\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "edceb637e32133b193ecf2ca1f340731bd386491ea391754d055fba23b55d931"
         *     }
         */
        ProjectAbandonedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.abandoned";
            data: {
                character: string;
                reason?: string;
                project: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.abandoned";
        };
        /**
         * craft.effectsKept
         * @description Told as: What Cy's item "Rod" does is on record.
         * @example {
         *       "seq": 325,
         *       "at": "2026-12-29T06:25:22.311Z",
         *       "type": "craft.effectsKept",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "attack.rule",
         *         "firstSeq": 323,
         *         "lastSeq": 327
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         }
         *       ],
         *       "data": {
         *         "character": "cy",
         *         "on": "item",
         *         "id": "rod",
         *         "name": "Rod",
         *         "effects": [
         *           {
         *             "type": "heal",
         *             "amount": 2
         *           }
         *         ]
         *       },
         *       "text": "What Cy's item \"Rod\" does is on record.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "8b112eadbce9af89bb8543d4d8f78e152ee532c68aace88f4e4f80b866e4f78f"
         *     }
         */
        CraftEffectsKeptEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "craft.effectsKept";
            data: {
                character: string;
                reason?: string;
                /** @enum {string} */
                on: "recipe" | "project" | "item";
                /** @description A recipe's id is its name. */
                id: string;
                name: string;
                effects: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "craft.effectsKept";
        };
        /**
         * item.used
         * @description Told as: Cy uses "Rod".
         * @example {
         *       "seq": 320,
         *       "at": "2026-12-29T06:25:22.290Z",
         *       "type": "item.used",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "item.use",
         *         "firstSeq": 319,
         *         "lastSeq": 322
         *       },
         *       "seat": "player-4ce37876e306",
         *       "characters": [
         *         {
         *           "id": "cy",
         *           "name": "Cy"
         *         }
         *       ],
         *       "data": {
         *         "character": "cy",
         *         "item": {
         *           "name": "Rod",
         *           "craft": "artifice",
         *           "flaws": [],
         *           "id": "rod"
         *         },
         *         "usedUp": false
         *       },
         *       "text": "Cy uses \"Rod\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "4206a5f77c9666787406e0db840a222ce00e5fcbbf7e727143bde1c1a6ca3f05"
         *     }
         */
        ItemUsedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "item.used";
            data: {
                character: string;
                reason?: string;
                item: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                };
                usedUp: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.used";
        };
        /**
         * item.given
         * @description Told as: Ada hands over "Rod".
         * @example {
         *       "seq": 437,
         *       "at": "2026-12-25T06:01:40.236Z",
         *       "type": "item.given",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "item.give",
         *         "firstSeq": 436,
         *         "lastSeq": 438
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "item": {
         *           "name": "Rod",
         *           "craft": "artifice",
         *           "flaws": [],
         *           "id": "rod"
         *         }
         *       },
         *       "text": "Ada hands over \"Rod\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "963a2258e976f8975753b29957b29d4ecd242d9f83474ae30890f54e258b4379"
         *     }
         */
        ItemGivenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "item.given";
            data: {
                character: string;
                reason?: string;
                item: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.given";
        };
        /**
         * item.received
         * @description Told as: Bo receives "Rod".
         * @example {
         *       "seq": 438,
         *       "at": "2026-12-25T06:01:40.236Z",
         *       "type": "item.received",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "item.give",
         *         "firstSeq": 436,
         *         "lastSeq": 438
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "character": "bo",
         *         "item": {
         *           "name": "Rod",
         *           "craft": "artifice",
         *           "flaws": [],
         *           "id": "rod-2"
         *         }
         *       },
         *       "text": "Bo receives \"Rod\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "df2000d3588c4c8f66fa1d49cb8d0bbfb005e15c2c01a543326f32a83f6534fa"
         *     }
         */
        ItemReceivedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "item.received";
            data: {
                character: string;
                reason?: string;
                item: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.received";
        };
        /**
         * item.gained
         * @description Told as: Wren gains 2 × "Salve" (The chest).
         * @example {
         *       "seq": 31,
         *       "at": "2026-12-31T09:14:10.427Z",
         *       "type": "item.gained",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 30,
         *         "lastSeq": 32
         *       },
         *       "seat": "gm-a4fcfbb5fd6e",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "items": [
         *           {
         *             "id": "salve",
         *             "name": "Salve",
         *             "craft": "alchemy",
         *             "effects": [
         *               {
         *                 "type": "heal"
         *               }
         *             ],
         *             "flaws": []
         *           },
         *           {
         *             "id": "salve-2",
         *             "name": "Salve",
         *             "craft": "alchemy",
         *             "effects": [
         *               {
         *                 "type": "heal"
         *               }
         *             ],
         *             "flaws": []
         *           }
         *         ],
         *         "reason": "The chest"
         *       },
         *       "text": "Wren gains 2 × \"Salve\" (The chest).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c61ffb662ce7c4d46e06c50a624ae343206526836ee58d73896bab775675204d"
         *     }
         */
        ItemGainedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "item.gained";
            data: {
                character: string;
                reason?: string;
                /** @description They are all of one kind. */
                items: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.gained";
        };
        /**
         * item.lost
         * @description Told as: Wren loses "Iron key" (The chest).
         * @example {
         *       "seq": 32,
         *       "at": "2026-12-31T09:14:10.427Z",
         *       "type": "item.lost",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 30,
         *         "lastSeq": 32
         *       },
         *       "seat": "gm-a4fcfbb5fd6e",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "items": [
         *           {
         *             "name": "Iron key",
         *             "craft": "mundane",
         *             "flaws": [],
         *             "id": "iron-key"
         *           }
         *         ],
         *         "reason": "The chest"
         *       },
         *       "text": "Wren loses \"Iron key\" (The chest).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5a7f30c05ce780f4eb7ee763d2583dd01b6814d1bb10f8a9ac940afd19f9c71c"
         *     }
         */
        ItemLostEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "item.lost";
            data: {
                character: string;
                reason?: string;
                /** @description They are all of one kind. */
                items: {
                    id: string;
                    name: string;
                    /**
                     * @default mundane
                     * @enum {string}
                     */
                    craft: "mundane" | "alchemy" | "artifice";
                    /** @description What it does when it is used. */
                    effect?: string;
                    /** @description What using it does to its targets. */
                    effects?: components["schemas"]["StoredEffect"][];
                    /** @description The inscribed spell, by its id in the maker's Grimoire. */
                    formula?: string;
                    glyphs?: string[];
                    /**
                     * @description Written, for a Mastered inscription.
                     * @enum {string}
                     */
                    riskSignature?: "written" | "improvised";
                    /** @description What the Grimoire says of that risk. */
                    risk?: string;
                    /** @default [] */
                    flaws: string[];
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.lost";
        };
        /**
         * character.rested
         * @description Told as: Ada rests.
         * @example {
         *       "seq": 267,
         *       "at": "2026-12-25T06:01:39.515Z",
         *       "type": "character.rested",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.rest",
         *         "firstSeq": 266,
         *         "lastSeq": 269
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada"
         *       },
         *       "text": "Ada rests.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c8a9e05e14c72fd5616c3519f6a1fe5feb64b06f51c09be7e2877d1e9cbc4c8e"
         *     }
         */
        CharacterRestedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.rested";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.rested";
        };
        /**
         * combat.started
         * @description Told as: A fight breaks out. Round 1 opens with the Council.
         * @example {
         *       "seq": 102,
         *       "at": "2026-12-29T06:25:21.463Z",
         *       "type": "combat.started",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 101,
         *         "lastSeq": 107
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {},
         *       "text": "A fight breaks out. Round 1 opens with the Council.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3dc700f5b67ad9ce45b71ac7681ce2ee6e2d005f9bb60fd3f18239ea7d63c4b1"
         *     }
         */
        CombatStartedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.started";
            data: {
                name?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.started";
        };
        /**
         * combat.joined
         * @description Told as: Ada joins the fight.
         * @example {
         *       "seq": 103,
         *       "at": "2026-12-29T06:25:21.463Z",
         *       "type": "combat.joined",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 101,
         *         "lastSeq": 107
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "reactionSlots": 1
         *       },
         *       "text": "Ada joins the fight.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "615bb95ee70c3a3789936ba6269fc9f20caec5ecf040230e5cfe9269a45602f3"
         *     }
         */
        CombatJoinedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.joined";
            data: {
                character: string;
                reactionSlots: number;
                late?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.joined";
        };
        /**
         * combat.left
         * @description Told as: The Ghoul is out of the fight.
         * @example {
         *       "seq": 300,
         *       "at": "2026-12-29T06:25:22.192Z",
         *       "type": "combat.left",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.remove",
         *         "firstSeq": 299,
         *         "lastSeq": 301
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ghoul",
         *           "name": "The Ghoul"
         *         }
         *       ],
         *       "data": {
         *         "character": "ghoul"
         *       },
         *       "text": "The Ghoul is out of the fight.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "f42065d6ed3484dcf598ff5ec5806c4255d18166286cc9f84f49651e6273893c"
         *     }
         */
        CombatLeftEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.left";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.left";
        };
        /**
         * combat.forgotten
         * @description Told as: The fight keeps no more of The lurker.
         * @example {
         *       "seq": 622,
         *       "at": "2026-12-25T06:01:41.058Z",
         *       "type": "combat.forgotten",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 619,
         *         "lastSeq": 623
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 603,
         *       "characters": [
         *         {
         *           "id": "lurker",
         *           "name": "The lurker"
         *         }
         *       ],
         *       "data": {
         *         "character": "lurker"
         *       },
         *       "text": "The fight keeps no more of The lurker.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "f23d8ae6716c75bc77bd3beca10d1c33ea716ef51c207b36b659dfafca49af40"
         *     }
         */
        CombatForgottenEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.forgotten";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.forgotten";
        };
        /**
         * combat.passed
         * @description Told as: The rat 1 passes.
         * @example {
         *       "seq": 1067,
         *       "at": "2026-12-25T06:01:42.598Z",
         *       "type": "combat.passed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.pass",
         *         "firstSeq": 1066,
         *         "lastSeq": 1069
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 1062,
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         }
         *       ],
         *       "data": {
         *         "character": "rat-1"
         *       },
         *       "text": "The rat 1 passes.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "b2ef2880c62bad8924d20ce857a1e79d4e8c27460023c2dad75ed28c79772edd"
         *     }
         */
        CombatPassedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.passed";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.passed";
        };
        /**
         * combat.perceived
         * @description Told as: What the others notice of The guard: He shifts his weight.
         * @example {
         *       "seq": 400,
         *       "at": "2026-12-25T06:01:39.981Z",
         *       "type": "combat.perceived",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 398,
         *         "lastSeq": 404
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 394,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "character": "guard",
         *         "text": "He shifts his weight"
         *       },
         *       "text": "What the others notice of The guard: He shifts his weight.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "630e53d2e026d5032dc524f5fec75ef872764728195ed531c89ad54763d45151"
         *     }
         */
        CombatPerceivedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.perceived";
            data: {
                character: string;
                text: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.perceived";
        };
        /**
         * combat.councilClosed
         * @description Told as: The Council is over, and the GM reads the scene.
         * @example {
         *       "seq": 130,
         *       "at": "2026-12-29T06:25:21.624Z",
         *       "type": "combat.councilClosed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 128,
         *         "lastSeq": 130
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {},
         *       "text": "The Council is over, and the GM reads the scene.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "8ae3d783fba8cef001441730819e1f9ffda7e529126cc58cec0ee031f080bb09"
         *     }
         */
        CombatCouncilClosedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.councilClosed";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.councilClosed";
        };
        /**
         * combat.trackOpened
         * @description Told as: The Fast track opens.
         * @example {
         *       "seq": 143,
         *       "at": "2026-12-29T06:25:21.733Z",
         *       "type": "combat.trackOpened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 141,
         *         "lastSeq": 144
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "track": "fast"
         *       },
         *       "text": "The Fast track opens.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "174e516e586d03deea799f194f6d992c6b37503d46ea9fc907cc1ad5664f37f8"
         *     }
         */
        CombatTrackOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.trackOpened";
            data: {
                /** @enum {string} */
                track: "fast" | "measured" | "heavy";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.trackOpened";
        };
        /**
         * combat.paced
         * @description Told as: For this round, each track closes by itself.
         * @example {
         *       "seq": 144,
         *       "at": "2026-12-29T06:25:21.733Z",
         *       "type": "combat.paced",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 141,
         *         "lastSeq": 144
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "autoAdvance": true
         *       },
         *       "text": "For this round, each track closes by itself.",
         *       "telling": "bookkeeping",
         *       "secret": false,
         *       "hash": "2776244eedb006d358f26283ab759cdb0346667b8a5dffc133de608ac116d353"
         *     }
         */
        CombatPacedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.paced";
            data: {
                autoAdvance: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.paced";
        };
        /**
         * combat.carried
         * @description Told as: Round 1 is resolved, and what lasts is carried forward.
         * @example {
         *       "seq": 236,
         *       "at": "2026-12-29T06:25:21.956Z",
         *       "type": "combat.carried",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.act",
         *         "firstSeq": 215,
         *         "lastSeq": 237
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "round": 1
         *       },
         *       "text": "Round 1 is resolved, and what lasts is carried forward.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "fbe70aa58f3c3d9c7a3be030497d7e3ce264cb7aa75d6e16a9af049abfcc3bdc"
         *     }
         */
        CombatCarriedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.carried";
            data: {
                round: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.carried";
        };
        /**
         * combat.roundOpened
         * @description Told as: Round 2 opens with the Council.
         * @example {
         *       "seq": 240,
         *       "at": "2026-12-29T06:25:21.985Z",
         *       "type": "combat.roundOpened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 238,
         *         "lastSeq": 240
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "round": 2
         *       },
         *       "text": "Round 2 opens with the Council.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "cdc1c843bbf02fa76795571136af36730da7447bba75856a90448b22cdf6534d"
         *     }
         */
        CombatRoundOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.roundOpened";
            data: {
                round: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.roundOpened";
        };
        /**
         * combat.slotsCounted
         * @description Told as: A robed figure has 1 Reaction Slot.
         * @example {
         *       "seq": 35,
         *       "at": "2026-12-31T08:58:34.469Z",
         *       "type": "combat.slotsCounted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 31,
         *         "lastSeq": 35
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "flow": "fight",
         *       "flowSeq": 32,
         *       "characters": [
         *         {
         *           "id": "a-robed-figure",
         *           "name": "A robed figure"
         *         }
         *       ],
         *       "data": {
         *         "character": "a-robed-figure",
         *         "reactionSlots": 1
         *       },
         *       "text": "A robed figure has 1 Reaction Slot.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "86a772e94e642162e41c5f6b2d00ccb5462a528ad3bf9886a024758c5e35041a"
         *     }
         */
        CombatSlotsCountedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.slotsCounted";
            data: {
                character: string;
                reactionSlots: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.slotsCounted";
        };
        /**
         * combat.declared
         * @description Told as: Bo intends: Strike in Combat.
         * @example {
         *       "seq": 109,
         *       "at": "2026-12-29T06:25:21.512Z",
         *       "type": "combat.declared",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 108,
         *         "lastSeq": 112
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "intent": "swing",
         *         "character": "bo",
         *         "text": "Strike in Combat",
         *         "commit": true,
         *         "secret": false,
         *         "byGm": false
         *       },
         *       "text": "Bo intends: Strike in Combat.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "b814ad519ae1ca9f53d7a3625c3d5a1399859d3e6f0ce86c87baf25508e497a4"
         *     }
         */
        CombatDeclaredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.declared";
            data: {
                intent: string;
                character: string;
                members?: string[];
                secret: boolean;
                text: string;
                movement?: string;
                notedReaction?: string;
                /** @description The GM declared it, so nobody has to commit. */
                byGm: boolean;
                /** @description Its owner agrees beforehand, if the GM adds no cost, strain or stakes. */
                commit?: boolean;
                reaction?: {
                    trigger: string;
                    /** @enum {string} */
                    scope: "self" | "touch" | "single" | "multiple" | "area";
                    complexity: number;
                    /**
                     * @description It is a defence that was simply declared, and needed no leave.
                     * @enum {boolean}
                     */
                    atOnce?: true;
                };
                repeated?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.declared";
        };
        /**
         * combat.revised
         * @description Told as: sol thinks again: Wait.
         * @example {
         *       "seq": 507,
         *       "at": "2026-12-25T06:01:40.604Z",
         *       "type": "combat.revised",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.revise",
         *         "firstSeq": 506,
         *         "lastSeq": 508
         *       },
         *       "seat": "player-505fc02989a1",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 479,
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "data": {
         *         "text": "Wait",
         *         "byGm": false,
         *         "pivot": false,
         *         "intent": "crawl",
         *         "character": "sol",
         *         "label": "The crawl"
         *       },
         *       "text": "sol thinks again: Wait.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "fe248a9936f916f4181076ae9530e7b33e8ec570a482e098d9bde03cf67705b1"
         *     }
         */
        CombatRevisedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.revised";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                text: string;
                movement?: string;
                notedReaction?: string;
                /** @description The GM declared it, so nobody has to commit. */
                byGm: boolean;
                /** @description Its owner agrees beforehand, if the GM adds no cost, strain or stakes. */
                commit?: boolean;
                pivot: boolean;
                /** @description Without this, the GM's effects and the rounds of work were kept. */
                afresh?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.revised";
        };
        /**
         * combat.aimed
         * @description Told as: "The bite" is aimed at sol.
         * @example {
         *       "seq": 825,
         *       "at": "2026-12-25T06:01:41.804Z",
         *       "type": "combat.aimed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 823,
         *         "lastSeq": 828
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 819,
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         },
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "data": {
         *         "targets": [
         *           "sol"
         *         ],
         *         "after": [],
         *         "labels": {},
         *         "intent": "bite",
         *         "character": "rat-1",
         *         "label": "The bite",
         *         "group": true
         *       },
         *       "text": "\"The bite\" is aimed at sol.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "1bfbaa234824aff539d7b138e59c6b2cfa3dda49d5ad5491854b465cd1765b06"
         *     }
         */
        CombatAimedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.aimed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                targets: string[];
                /** @description The intents that it depends on. */
                after: string[];
                /** @description The intent that it answers. */
                against?: string;
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.aimed";
        };
        /**
         * combat.planned
         * @description Told as: The GM calls on Ada to make the move Force Your Way for "Force the door shut".
         * @example {
         *       "seq": 136,
         *       "at": "2026-12-29T06:25:21.694Z",
         *       "type": "combat.planned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.call",
         *         "firstSeq": 135,
         *         "lastSeq": 137
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "planned": {
         *           "move": "force-your-way",
         *           "name": "Force Your Way"
         *         },
         *         "called": true,
         *         "intent": "bar-the-door",
         *         "character": "ada",
         *         "label": "Force the door shut"
         *       },
         *       "text": "The GM calls on Ada to make the move Force Your Way for \"Force the door shut\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "723b1281b295cd9228c9de908ec558aac374d55ff37f265cb09af32b8bc6ade7"
         *     }
         */
        CombatPlannedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.planned";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                planned: {
                    move: string;
                    name: string;
                    attribute?: string;
                    declaration?: {
                        [key: string]: unknown;
                    };
                };
                /** @description The GM called for it. */
                called?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.planned";
        };
        /**
         * combat.armed
         * @description Told as: "The bite" would bring 4 damage.
         * @example {
         *       "seq": 826,
         *       "at": "2026-12-25T06:01:41.804Z",
         *       "type": "combat.armed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 823,
         *         "lastSeq": 828
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 819,
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         }
         *       ],
         *       "data": {
         *         "effects": [
         *           {
         *             "type": "damage",
         *             "amount": 4
         *           }
         *         ],
         *         "intent": "bite",
         *         "character": "rat-1",
         *         "label": "The bite",
         *         "group": true
         *       },
         *       "text": "\"The bite\" would bring 4 damage.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "2e61f7e4fee1c9f198807f59eb15c0d6843d01a1a3d6aab77ab5577a01ead22c"
         *     }
         */
        CombatArmedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.armed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                effects?: components["schemas"]["StoredEffect"][];
                eachRound?: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.armed";
        };
        /**
         * combat.revealed
         * @description Told as: The guard's Fast intent is revealed: The lurk.
         * @example {
         *       "seq": 406,
         *       "at": "2026-12-25T06:01:39.990Z",
         *       "type": "combat.revealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.reveal",
         *         "firstSeq": 405,
         *         "lastSeq": 408
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 394,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "text": "The lurk",
         *         "byGm": true,
         *         "track": "fast",
         *         "stakes": "Lurking",
         *         "intent": "lurk",
         *         "character": "guard",
         *         "label": "The lurk"
         *       },
         *       "text": "The guard's Fast intent is revealed: The lurk.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "58b45bdb0157111c5206b1f8669d9171ccd5ce1319d672bc102b9b9ee95041b7"
         *     }
         */
        CombatRevealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.revealed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                text: string;
                movement?: string;
                notedReaction?: string;
                /** @description The GM declared it, so nobody has to commit. */
                byGm: boolean;
                /** @description Its owner agrees beforehand, if the GM adds no cost, strain or stakes. */
                commit?: boolean;
                /** @enum {string} */
                track?: "fast" | "measured" | "heavy";
                stakes?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.revealed";
        };
        /**
         * combat.withdrawn
         * @description Told as: sol withdraws "Wait".
         * @example {
         *       "seq": 510,
         *       "at": "2026-12-25T06:01:40.614Z",
         *       "type": "combat.withdrawn",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.withdraw",
         *         "firstSeq": 509,
         *         "lastSeq": 511
         *       },
         *       "seat": "player-505fc02989a1",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 479,
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "data": {
         *         "intent": "crawl",
         *         "character": "sol",
         *         "label": "Wait"
         *       },
         *       "text": "sol withdraws \"Wait\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "c795e3de954ae078b3498ccf81b707c0720bf2aa209ed707fa446114d62d59fa"
         *     }
         */
        CombatWithdrawnEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.withdrawn";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                denied?: boolean;
                text?: string;
                /** @description What its owner has, if the slot was given back. */
                reactionSlots?: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.withdrawn";
        };
        /**
         * combat.assessed
         * @description Told as: mira's "The ritual" is Heavy, at Complexity 4; costs mark ticks; 2 rounds of work.
         * @example {
         *       "seq": 642,
         *       "at": "2026-12-25T06:01:41.157Z",
         *       "type": "combat.assessed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 638,
         *         "lastSeq": 643
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 634,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "cost": [
         *           {
         *             "type": "mark-ticks"
         *           }
         *         ],
         *         "complexity": 4,
         *         "track": "heavy",
         *         "rounds": 2,
         *         "agreed": true,
         *         "intent": "ritual",
         *         "character": "mira",
         *         "label": "The ritual"
         *       },
         *       "text": "mira's \"The ritual\" is Heavy, at Complexity 4; costs mark ticks; 2 rounds of work.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "fe6039e5914a76e85c1b1c9f1e9a83ed129123033042630574600c8a61f30f15"
         *     }
         */
        CombatAssessedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.assessed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                complexity: number;
                /**
                 * @description A reaction has none.
                 * @enum {string}
                 */
                track?: "fast" | "measured" | "heavy";
                /** @description Why the track is not the one that its Complexity gives. */
                overridden?: string;
                strain?: number;
                cost?: components["schemas"]["StoredEffect"][];
                stakes?: string;
                /** @description For channelled work, the rounds left, counting this one. */
                rounds?: number;
                /** @description The ongoing effect that it leaves. */
                lasts?: {
                    name: string;
                    upkeep?: components["schemas"]["StoredEffect"][];
                    rounds?: number;
                };
                /** @description The stability ruling for a move that resolves it. */
                ruling?: {
                    [key: string]: unknown;
                };
                /** @description It needs no commit from its owner. */
                agreed: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.assessed";
        };
        /**
         * combat.allowed
         * @description Told as: Bo spends a Reaction Slot.
         * @example {
         *       "seq": 147,
         *       "at": "2026-12-29T06:25:21.758Z",
         *       "type": "combat.allowed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 145,
         *         "lastSeq": 155
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "complexity": 1,
         *         "agreed": true,
         *         "atOnce": true,
         *         "reactionSlots": 0,
         *         "intent": "intent-146",
         *         "character": "bo",
         *         "label": "Defend"
         *       },
         *       "text": "Bo spends a Reaction Slot.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "b361aed4e1db1b7fe61fdfbb3e1f17dc3953c4c4dd6b7264ec3161818504c67f"
         *     }
         */
        CombatAllowedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.allowed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                complexity: number;
                /**
                 * @description A reaction has none.
                 * @enum {string}
                 */
                track?: "fast" | "measured" | "heavy";
                /** @description Why the track is not the one that its Complexity gives. */
                overridden?: string;
                strain?: number;
                cost?: components["schemas"]["StoredEffect"][];
                stakes?: string;
                /** @description For channelled work, the rounds left, counting this one. */
                rounds?: number;
                /** @description The ongoing effect that it leaves. */
                lasts?: {
                    name: string;
                    upkeep?: components["schemas"]["StoredEffect"][];
                    rounds?: number;
                };
                /** @description The stability ruling for a move that resolves it. */
                ruling?: {
                    [key: string]: unknown;
                };
                /** @description It needs no commit from its owner. */
                agreed: boolean;
                reactionSlots: number;
                /**
                 * @description It is a defence that was simply declared, and needed no leave.
                 * @enum {boolean}
                 */
                atOnce?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.allowed";
        };
        /**
         * combat.warned
         * @description Told as: Warning: "The crawl" depends on "The lift", which will come in a later track.
         * @example {
         *       "seq": 1344,
         *       "at": "2026-12-25T06:01:43.339Z",
         *       "type": "combat.warned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.assess",
         *         "firstSeq": 1342,
         *         "lastSeq": 1345
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 1325,
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "data": {
         *         "tooLate": [
         *           "lift"
         *         ],
         *         "labels": {
         *           "lift": "The lift"
         *         },
         *         "intent": "crawl",
         *         "character": "sol",
         *         "label": "The crawl"
         *       },
         *       "text": "Warning: \"The crawl\" depends on \"The lift\", which will come in a later track.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "73ed2ba4f10c208fc3e25c8962bababf30c2d380d3919cb6d623807498f25de3"
         *     }
         */
        CombatWarnedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.warned";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                tooLate: string[];
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.warned";
        };
        /**
         * combat.committed
         * @description Told as: Ada commits to "Force the door shut".
         * @example {
         *       "seq": 139,
         *       "at": "2026-12-29T06:25:21.713Z",
         *       "type": "combat.committed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.commit",
         *         "firstSeq": 138,
         *         "lastSeq": 140
         *       },
         *       "seat": "player-3037e22d07dc",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "intent": "bar-the-door",
         *         "character": "ada",
         *         "label": "Force the door shut"
         *       },
         *       "text": "Ada commits to \"Force the door shut\".",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "9826b70780ca8f69d94f0dc66978be59a16739d7952904b0a07a72f40c922cea"
         *     }
         */
        CombatCommittedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.committed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.committed";
        };
        /**
         * combat.ranked
         * @description Told as: "The three" is number 1 in its side's order.
         * @example {
         *       "seq": 1459,
         *       "at": "2026-12-25T06:01:43.616Z",
         *       "type": "combat.ranked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.order",
         *         "firstSeq": 1458,
         *         "lastSeq": 1461
         *       },
         *       "seat": "player-8b1be2eeb807",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 1424,
         *       "characters": [
         *         {
         *           "id": "c",
         *           "name": "c"
         *         }
         *       ],
         *       "data": {
         *         "rank": 1,
         *         "intent": "three",
         *         "character": "c",
         *         "label": "The three"
         *       },
         *       "text": "\"The three\" is number 1 in its side's order.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "bace41464901b83c9d585304adf5b80a5311517bb4b9c6fe99d15bcc14655202"
         *     }
         */
        CombatRankedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.ranked";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                rank?: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.ranked";
        };
        /**
         * combat.begun
         * @description Told as: Bo makes a move for "Defend".
         * @example {
         *       "seq": 148,
         *       "at": "2026-12-29T06:25:21.758Z",
         *       "type": "combat.begun",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 145,
         *         "lastSeq": 155
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "move": "parry",
         *         "intent": "intent-146",
         *         "character": "bo",
         *         "label": "Defend"
         *       },
         *       "text": "Bo makes a move for \"Defend\".",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "7b1b27b49c8f2f5ff402174d6f378e9bfeb6584ed9e4dbfffa8160760485639d"
         *     }
         */
        CombatBegunEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.begun";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                /** @description The flow of the move that resolves it. */
                move?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.begun";
        };
        /**
         * combat.moveAbandoned
         * @description Told as: The move is off, and "The stab" is still to be resolved.
         * @example {
         *       "seq": 106,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.moveAbandoned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "text": "The move is off, and \"The stab\" is still to be resolved.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "d2d1d670d7670f9b2c96cb410672d91bbced793378b846d769c1a1a7d1b968c8"
         *     }
         */
        CombatMoveAbandonedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.moveAbandoned";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.moveAbandoned";
        };
        /**
         * combat.handedOn
         * @description Told as: With The rat 1 out of it, The rat 2 leads "The bite".
         * @example {
         *       "seq": 1400,
         *       "at": "2026-12-25T06:01:43.468Z",
         *       "type": "combat.handedOn",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 1396,
         *         "lastSeq": 1404
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 1368,
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         },
         *         {
         *           "id": "rat-2",
         *           "name": "The rat 2"
         *         }
         *       ],
         *       "data": {
         *         "heir": "rat-2",
         *         "intent": "bite",
         *         "character": "rat-1",
         *         "label": "The bite",
         *         "group": true
         *       },
         *       "text": "With The rat 1 out of it, The rat 2 leads \"The bite\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "4ab65ed901c7e5f15ee0e82421bc99b783a03a676671c7fe1ae17bf815558bed"
         *     }
         */
        CombatHandedOnEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.handedOn";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                heir: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.handedOn";
        };
        /**
         * combat.lastBlowKept
         * @description Told as: The guard falls, but "The bell" came in the same instant.
         * @example {
         *       "seq": 933,
         *       "at": "2026-12-25T06:01:42.007Z",
         *       "type": "combat.lastBlowKept",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 929,
         *         "lastSeq": 935
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 888,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "intent": "bell",
         *         "character": "guard",
         *         "label": "The bell"
         *       },
         *       "text": "The guard falls, but \"The bell\" came in the same instant.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "793a9ded7e1e1a86fce6647237855eb2c04d3efecc7510a6fd0c8b4e70448458"
         *     }
         */
        CombatLastBlowKeptEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.lastBlowKept";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.lastBlowKept";
        };
        /**
         * combat.disturbed
         * @description Told as: mira is hit while channelling "The ritual", so the GM must revisit it.
         * @example {
         *       "seq": 677,
         *       "at": "2026-12-25T06:01:41.244Z",
         *       "type": "combat.disturbed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 673,
         *         "lastSeq": 678
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 634,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "intent": "ritual",
         *         "character": "mira",
         *         "label": "The ritual"
         *       },
         *       "text": "mira is hit while channelling \"The ritual\", so the GM must revisit it.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "771f1ee9493171137d78b2acf18d7144f5843673e3308a058ab7797a80021bba"
         *     }
         */
        CombatDisturbedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.disturbed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.disturbed";
        };
        /**
         * combat.revisited
         * @description Told as: "The ritual" is still possible.
         * @example {
         *       "seq": 683,
         *       "at": "2026-12-25T06:01:41.261Z",
         *       "type": "combat.revisited",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.revisit",
         *         "firstSeq": 682,
         *         "lastSeq": 684
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 634,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "possible": true,
         *         "intent": "ritual",
         *         "character": "mira",
         *         "label": "The ritual"
         *       },
         *       "text": "\"The ritual\" is still possible.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "71ce392fc624f929e47955c307b033df2968674361ba3845ce9f4cb5e9a9f6d4"
         *     }
         */
        CombatRevisitedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.revisited";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                possible: boolean;
                text?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.revisited";
        };
        /**
         * combat.resolved
         * @description Told as: Bo's "Defend" succeeds with a roll of 11.
         * @example {
         *       "seq": 168,
         *       "at": "2026-12-29T06:25:21.806Z",
         *       "type": "combat.resolved",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 162,
         *         "lastSeq": 171
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "outcome": "done",
         *         "paid": [],
         *         "move": {
         *           "flow": "parry",
         *           "flowSeq": 152,
         *           "name": "Defend",
         *           "total": 11
         *         },
         *         "intent": "intent-146",
         *         "character": "bo",
         *         "label": "Defend"
         *       },
         *       "text": "Bo's \"Defend\" succeeds with a roll of 11.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "01a8c4f40293f834264f2e94dbd8804db3db1c5deffa490c2bf9b424fd19c99d"
         *     }
         */
        CombatResolvedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.resolved";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                /** @enum {string} */
                outcome: "done" | "failed" | "cancelled" | "dropped" | "continued";
                text?: string;
                paid: components["schemas"]["StoredEffect"][];
                strain?: number;
                /**
                 * @description Why nothing came of it, though it was done.
                 * @enum {string}
                 */
                foiled?: "negated" | "no target";
                move?: {
                    flow: string;
                    flowSeq: number;
                    name: string;
                    total?: number;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.resolved";
        };
        /**
         * combat.cued
         * @description Told as: Still to come in this track: The Ghoul's "Claw at Bo".
         * @example {
         *       "seq": 169,
         *       "at": "2026-12-29T06:25:21.806Z",
         *       "type": "combat.cued",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 162,
         *         "lastSeq": 171
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "data": {
         *         "next": "intents",
         *         "intents": [
         *           {
         *             "intent": "claw",
         *             "label": "Claw at Bo",
         *             "owner": "The Ghoul"
         *           }
         *         ]
         *       },
         *       "text": "Still to come in this track: The Ghoul's \"Claw at Bo\".",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "3f01d79cb29a489e8bcc1e82305203c6b6eed40893102a77994670aba105c0a9"
         *     }
         */
        CombatCuedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.cued";
            data: {
                /** @enum {string} */
                next: "resumes" | "intents" | "gm";
                intents: {
                    intent: string;
                    label: string;
                    /** @description Their name. */
                    owner?: string;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.cued";
        };
        /**
         * combat.guarded
         * @description Told as: Bo is ready for an attack this round.
         * @example {
         *       "seq": 166,
         *       "at": "2026-12-29T06:25:21.806Z",
         *       "type": "combat.guarded",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 162,
         *         "lastSeq": 171
         *       },
         *       "seat": "player-fd6115fde3f2",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "id": "defence-152",
         *         "by": "bo",
         *         "protects": "bo",
         *         "defence": {
         *           "damage": "half"
         *         }
         *       },
         *       "text": "Bo is ready for an attack this round.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "ef0cb399fbc56f6112d9c459adea66ee959803693dbd59942237456db74fd3a5"
         *     }
         */
        CombatGuardedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.guarded";
            data: {
                id: string;
                /** @description Who made it. */
                by?: string;
                protects: string;
                defence: {
                    /** @description What gets through; by default, all of it. */
                    damage?: "half" | number;
                    avoidsCondition?: boolean;
                    /** @description Nothing of the attack lands. */
                    negates?: boolean;
                    /** @description Who is hit instead. */
                    takenBy?: string;
                };
                /** @description What the attack was said to do, for one that turns out to have no effects. */
                presumed?: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.guarded";
        };
        /**
         * combat.defended
         * @description Told as: The defence of Bo will count against "Shoot Bo".
         * @example {
         *       "seq": 173,
         *       "at": "2026-12-29T06:25:21.833Z",
         *       "type": "combat.defended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.assign",
         *         "firstSeq": 172,
         *         "lastSeq": 174
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "archer",
         *           "name": "The Archer"
         *         },
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "id": "defence-152",
         *         "by": "bo",
         *         "protects": "bo",
         *         "defence": {
         *           "damage": "half"
         *         },
         *         "intent": "arrow",
         *         "character": "archer",
         *         "label": "Shoot Bo"
         *       },
         *       "text": "The defence of Bo will count against \"Shoot Bo\".",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "f6381cb9fae5e0c1c50b8dcad62394f9685c775491981242779b99be7c6d47c3"
         *     }
         */
        CombatDefendedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.defended";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                id?: string;
                /** @description Who made it. */
                by?: string;
                protects: string;
                defence: {
                    /** @description What gets through; by default, all of it. */
                    damage?: "half" | number;
                    avoidsCondition?: boolean;
                    /** @description Nothing of the attack lands. */
                    negates?: boolean;
                    /** @description Who is hit instead. */
                    takenBy?: string;
                };
                /** @description What the attack was said to do, for one that turns out to have no effects. */
                presumed?: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.defended";
        };
        /**
         * combat.defencesFreed
         * @description Told as: The defences against "Bite Ada" wait for another attack.
         * @example {
         *       "seq": 296,
         *       "at": "2026-12-29T06:25:22.169Z",
         *       "type": "combat.defencesFreed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 294,
         *         "lastSeq": 298
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "hound",
         *           "name": "The Hound"
         *         }
         *       ],
         *       "data": {
         *         "guards": [
         *           {
         *             "id": "defence-274",
         *             "by": "ada",
         *             "protects": "ada",
         *             "defence": {
         *               "damage": "half"
         *             }
         *           }
         *         ],
         *         "intent": "bite",
         *         "character": "hound",
         *         "label": "Bite Ada"
         *       },
         *       "text": "The defences against \"Bite Ada\" wait for another attack.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "284752d53697adf8ac9cde4a2d1c1e945701a46dad7c399898427cad939e3c2f"
         *     }
         */
        CombatDefencesFreedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.defencesFreed";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                guards: {
                    id: string;
                    /** @description Who made it. */
                    by?: string;
                    protects: string;
                    defence: {
                        /** @description What gets through; by default, all of it. */
                        damage?: "half" | number;
                        avoidsCondition?: boolean;
                        /** @description Nothing of the attack lands. */
                        negates?: boolean;
                        /** @description Who is hit instead. */
                        takenBy?: string;
                    };
                    /** @description What the attack was said to do, for one that turns out to have no effects. */
                    presumed?: components["schemas"]["StoredEffect"][];
                    /** @description It has met an earlier part of the same attack. */
                    met?: boolean;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.defencesFreed";
        };
        /**
         * combat.defencesSpent
         * @description Told as: The defence of Bo is spent.
         * @example {
         *       "seq": 181,
         *       "at": "2026-12-29T06:25:21.864Z",
         *       "type": "combat.defencesSpent",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 175,
         *         "lastSeq": 188
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "fight",
         *       "flowSeq": 102,
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "protects": "bo",
         *         "intent": "arrow"
         *       },
         *       "text": "The defence of Bo is spent.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "f30278252ffea9c99ffa8ca9f8b42fcb0e2e20c132179548cfd9395dcfaabb8e"
         *     }
         */
        CombatDefencesSpentEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.defencesSpent";
            data: {
                protects: string;
                /** @description Without one, those that waited for any attack. */
                intent?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.defencesSpent";
        };
        /**
         * combat.called
         * @description Told as: The GM calls an Active Contest: "The stab" against "The guard".
         * @example {
         *       "seq": 90,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.called",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {
         *         "kind": "contest",
         *         "sides": [
         *           {
         *             "intent": "stab",
         *             "attribute": "physical",
         *             "trained": false
         *           },
         *           {
         *             "intent": "guard",
         *             "attribute": "physical",
         *             "trained": false
         *           }
         *         ],
         *         "labels": {
         *           "stab": "The stab",
         *           "guard": "The guard"
         *         }
         *       },
         *       "text": "The GM calls an Active Contest: \"The stab\" against \"The guard\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "5a7f802d00437c69ce9776bbe3b28ef21cacc804666a2a1cb8962ea23bbdef56"
         *     }
         */
        CombatCalledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.called";
            data: {
                /** @enum {string} */
                kind: "clash" | "contest";
                sides: {
                    intent: string;
                    attribute: string;
                    trained: boolean;
                    modifier?: number;
                }[];
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.called";
        };
        /**
         * combat.rolled
         * @description Told as: mira rolls for "The stab": 1, +0 Physical = 1.
         * @example {
         *       "seq": 92,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.rolled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "die": 1,
         *         "modifiers": [
         *           {
         *             "value": 0,
         *             "reason": "Physical"
         *           }
         *         ],
         *         "total": 1,
         *         "source": "entered",
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "text": "mira rolls for \"The stab\": 1, +0 Physical = 1.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "6704baeb92820c630a76bb6cd2e2d4fa7f7dbd0b9b4b9353ff6db9153e5363f2"
         *     }
         */
        CombatRolledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.rolled";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
                die: number;
                modifiers: {
                    value: number;
                    reason: string;
                }[];
                total: number;
                /** @enum {string} */
                source: "server" | "entered";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.rolled";
        };
        /**
         * combat.clashed
         * @description Told as: The Reaction Clash has a tie, which the GM must rule on.
         * @example {
         *       "seq": 924,
         *       "at": "2026-12-25T06:01:41.987Z",
         *       "type": "combat.clashed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.clash",
         *         "firstSeq": 914,
         *         "lastSeq": 924
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 888,
         *       "data": {
         *         "totals": {
         *           "pin": 15,
         *           "bell": 15
         *         },
         *         "order": [
         *           "pin",
         *           "bell"
         *         ],
         *         "places": [
         *           [
         *             "pin",
         *             "bell"
         *           ]
         *         ],
         *         "labels": {
         *           "pin": "The pin",
         *           "bell": "The bell"
         *         }
         *       },
         *       "text": "The Reaction Clash has a tie, which the GM must rule on.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "884da8fd02109352a9f38b9091365d8794639a6869598b0d786cbcbad70a98d9"
         *     }
         */
        CombatClashedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.clashed";
            data: {
                /** @description By intent. Those of the veiled are left out. */
                totals: {
                    [key: string]: number;
                };
                order: string[];
                /** @description The intents from first to last; those that share a place are level. */
                places: string[][];
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.clashed";
        };
        /**
         * combat.contested
         * @description Told as: The Active Contest puts "The guard" over "The stab".
         * @example {
         *       "seq": 99,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.contested",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {
         *         "totals": {
         *           "stab": 1,
         *           "guard": 20
         *         },
         *         "order": [
         *           "guard",
         *           "stab"
         *         ],
         *         "places": [
         *           [
         *             "guard"
         *           ],
         *           [
         *             "stab"
         *           ]
         *         ],
         *         "labels": {
         *           "stab": "The stab",
         *           "guard": "The guard"
         *         }
         *       },
         *       "text": "The Active Contest puts \"The guard\" over \"The stab\".",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "e81f6cf2710252485e7c08d21c73cb5416c87550ab2817cebb1e9947dc346b54"
         *     }
         */
        CombatContestedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.contested";
            data: {
                /** @description By intent. Those of the veiled are left out. */
                totals: {
                    [key: string]: number;
                };
                order: string[];
                /** @description The intents from first to last; those that share a place are level. */
                places: string[][];
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.contested";
        };
        /**
         * combat.settled
         * @description Told as: That order stands.
         * @example {
         *       "seq": 101,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.settled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {
         *         "kind": "contest",
         *         "places": [
         *           [
         *             "guard"
         *           ],
         *           [
         *             "stab"
         *           ]
         *         ],
         *         "labels": {
         *           "stab": "The stab",
         *           "guard": "The guard"
         *         },
         *         "byGm": false
         *       },
         *       "text": "That order stands.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "07384143623531a0fb9200a4b8524d0f81d6b385c5773c2f316f1ca064180449"
         *     }
         */
        CombatSettledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.settled";
            data: {
                /** @enum {string} */
                kind: "clash" | "contest";
                /** @description The intents from first to last; those that share a place are level. */
                places: string[][];
                /** @description The start of each intent's text. */
                labels: {
                    [key: string]: string;
                };
                byGm: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.settled";
        };
        /**
         * combat.overcome
         * @description Told as: mira's "The stab" is overcome.
         * @example {
         *       "seq": 102,
         *       "at": "2026-12-25T06:01:38.936Z",
         *       "type": "combat.overcome",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 89,
         *         "lastSeq": 106
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "text": "mira's \"The stab\" is overcome.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "f47e0c4fa4fc14b94be4ae5fb70d23a09fbc67d495d01411ce5be27761728df7"
         *     }
         */
        CombatOvercomeEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.overcome";
            data: {
                intent: string;
                character: string;
                /** @description The start of its text. */
                label: string;
                /**
                 * @description Several act on it, and `character` is the first of them.
                 * @enum {boolean}
                 */
                group?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.overcome";
        };
        /**
         * combat.ongoingBegun
         * @description Told as: "Fire" takes hold.
         * @example {
         *       "seq": 285,
         *       "at": "2026-12-25T06:01:39.580Z",
         *       "type": "combat.ongoingBegun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.sustain",
         *         "firstSeq": 284,
         *         "lastSeq": 287
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 280,
         *       "data": {
         *         "id": "fire",
         *         "name": "Fire",
         *         "secret": false
         *       },
         *       "text": "\"Fire\" takes hold.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "485f342a9fb78263fa2c1f4a1c868579083d4e2c9bc4821ee00b266ea44a5f5a"
         *     }
         */
        CombatOngoingBegunEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.ongoingBegun";
            data: {
                id: string;
                name: string;
                /** @description Who keeps it up. */
                character?: string;
                secret: boolean;
                upkeep?: components["schemas"]["StoredEffect"][];
                /** @description How many more times it applies; absent for no end. */
                rounds?: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.ongoingBegun";
        };
        /**
         * combat.ongoingArmed
         * @description Told as: Each round, "Fire" brings 1 damage on sol.
         * @example {
         *       "seq": 286,
         *       "at": "2026-12-25T06:01:39.580Z",
         *       "type": "combat.ongoingArmed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.sustain",
         *         "firstSeq": 284,
         *         "lastSeq": 287
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 280,
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "data": {
         *         "ongoing": "fire",
         *         "name": "Fire",
         *         "targets": [
         *           "sol"
         *         ],
         *         "effects": [
         *           {
         *             "type": "damage",
         *             "amount": 1
         *           }
         *         ]
         *       },
         *       "text": "Each round, \"Fire\" brings 1 damage on sol.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "4818706ddefd5437616cd78c2b8bd1c0d15471555779e46aa7e1dc9f9c25b9f1"
         *     }
         */
        CombatOngoingArmedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.ongoingArmed";
            data: {
                ongoing: string;
                name: string;
                targets: string[];
                effects?: components["schemas"]["StoredEffect"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.ongoingArmed";
        };
        /**
         * combat.ongoingApplied
         * @description Told as: "Fire" goes on.
         * @example {
         *       "seq": 298,
         *       "at": "2026-12-25T06:01:39.596Z",
         *       "type": "combat.ongoingApplied",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 294,
         *         "lastSeq": 298
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 280,
         *       "data": {
         *         "ongoing": "fire",
         *         "name": "Fire",
         *         "round": 1,
         *         "keptUp": false
         *       },
         *       "text": "\"Fire\" goes on.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "7b1e929ce2cfef6ce61e11db33e24224eb4a12c7302c318529a2e6efec86545a"
         *     }
         */
        CombatOngoingAppliedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.ongoingApplied";
            data: {
                ongoing: string;
                name: string;
                round: number;
                rounds?: number;
                keptUp: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.ongoingApplied";
        };
        /**
         * combat.ongoingEnded
         * @description Told as: "Ring of fire" ends: it is let go.
         * @example {
         *       "seq": 1159,
         *       "at": "2026-12-25T06:01:42.847Z",
         *       "type": "combat.ongoingEnded",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.release",
         *         "firstSeq": 1158,
         *         "lastSeq": 1160
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 1145,
         *       "data": {
         *         "ongoing": "ring-of-fire",
         *         "name": "Ring of fire",
         *         "why": "it is let go"
         *       },
         *       "text": "\"Ring of fire\" ends: it is let go.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "053c7949a24464fee414e56a332eee78f277838f095b2dbd239092c7ca7d6766"
         *     }
         */
        CombatOngoingEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.ongoingEnded";
            data: {
                ongoing: string;
                name: string;
                why: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.ongoingEnded";
        };
        /**
         * essence.started
         * @description Told as: A battle begins, with the Command Phase of round 1.
         * @example {
         *       "seq": 157,
         *       "at": "2026-12-25T06:01:39.186Z",
         *       "type": "essence.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.start",
         *         "firstSeq": 156,
         *         "lastSeq": 160
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "data": {},
         *       "text": "A battle begins, with the Command Phase of round 1.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a29e6759382319e7236d63aebc46c0aa949da081d2686eae7b45251fe7b19072"
         *     }
         */
        EssenceStartedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.started";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.started";
        };
        /**
         * essence.joined
         * @description Told as: seer takes the field.
         * @example {
         *       "seq": 158,
         *       "at": "2026-12-25T06:01:39.186Z",
         *       "type": "essence.joined",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.start",
         *         "firstSeq": 156,
         *         "lastSeq": 160
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer"
         *       },
         *       "text": "seer takes the field.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "e6397bee790cf21bd8205a0e85a85698ed24f83e29e68cfe15686e9bc9647cf1"
         *     }
         */
        EssenceJoinedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.joined";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.joined";
        };
        /**
         * essence.left
         * @description Told as: The raider leaves the field.
         * @example {
         *       "seq": 193,
         *       "at": "2026-12-25T06:01:39.267Z",
         *       "type": "essence.left",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.remove",
         *         "firstSeq": 191,
         *         "lastSeq": 197
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "data": {
         *         "character": "raider"
         *       },
         *       "text": "The raider leaves the field.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "fd6af84a875c2f05f66a7bfe5c6ed57e6b76c006e227a8c1a80b31811539ed27"
         *     }
         */
        EssenceLeftEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.left";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.left";
        };
        /**
         * essence.attuned
         * @description Told as: seer attunes: 1, 1, 1, 1, 1, 1, needing 3 or less, for 6 successes.
         * @example {
         *       "seq": 165,
         *       "at": "2026-12-25T06:01:39.202Z",
         *       "type": "essence.attuned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.attune",
         *         "firstSeq": 163,
         *         "lastSeq": 167
         *       },
         *       "seat": "player-ae0aafe3b568",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer",
         *         "dice": [
         *           1,
         *           1,
         *           1,
         *           1,
         *           1,
         *           1
         *         ],
         *         "source": "entered",
         *         "needs": 3,
         *         "successes": 6
         *       },
         *       "text": "seer attunes: 1, 1, 1, 1, 1, 1, needing 3 or less, for 6 successes.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "10c73020f8b8afa2f9fa38b9313644812ca3b09f8e5b1354b11ee1980a1a0a7a"
         *     }
         */
        EssenceAttunedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.attuned";
            data: {
                character: string;
                dice: number[];
                /** @enum {string} */
                source: "server" | "entered";
                /** @description The highest face that counts. */
                needs: number;
                successes: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.attuned";
        };
        /**
         * essence.commanded
         * @description Told as: seer uses a Command Ability: Hold.
         * @example {
         *       "seq": 968,
         *       "at": "2026-12-25T06:01:42.202Z",
         *       "type": "essence.commanded",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.command",
         *         "firstSeq": 967,
         *         "lastSeq": 969
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 960,
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer",
         *         "text": "Hold"
         *       },
         *       "text": "seer uses a Command Ability: Hold.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "bebebcc4183f11348c29603829ab1d0bca8bd2f5a4e69cfffc9d10fbc1436a82"
         *     }
         */
        EssenceCommandedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.commanded";
            data: {
                character: string;
                text: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.commanded";
        };
        /**
         * essence.spellCast
         * @description Told as: seer casts Mire as an Incantation, at a distance of 8, its criteria being met: An enemy charges.
         * @example {
         *       "seq": 187,
         *       "at": "2026-12-25T06:01:39.262Z",
         *       "type": "essence.spellCast",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.cast",
         *         "firstSeq": 186,
         *         "lastSeq": 190
         *       },
         *       "seat": "player-ae0aafe3b568",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer",
         *         "spell": "mire",
         *         "name": "Mire",
         *         "spellType": "incantation",
         *         "criteria": "An enemy charges",
         *         "distance": 8
         *       },
         *       "text": "seer casts Mire as an Incantation, at a distance of 8, its criteria being met: An enemy charges.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "d009b8b9ec3e24e0052202a580ec59d3f88506a12beb5124ed58a4b960d24dc3"
         *     }
         */
        EssenceSpellCastEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.spellCast";
            data: {
                character: string;
                spell: string;
                name: string;
                /** @enum {string} */
                spellType: "commandAbility" | "incantation" | "uniqueAction";
                criteria?: string;
                distance?: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.spellCast";
        };
        /**
         * essence.readied
         * @description Told as: The raider is ready to go on.
         * @example {
         *       "seq": 768,
         *       "at": "2026-12-25T06:01:41.644Z",
         *       "type": "essence.readied",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 767,
         *         "lastSeq": 769
         *       },
         *       "seat": "player-1b3a16a32648",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 764,
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "data": {
         *         "character": "raider"
         *       },
         *       "text": "The raider is ready to go on.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "0b43c84521fef1e18798935000e88a6d19388b08ffc983deccf72ebf5be18e6b"
         *     }
         */
        EssenceReadiedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.readied";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.readied";
        };
        /**
         * essence.activationsOpened
         * @description Told as: The Command Phase is over, and Activations begin.
         * @example {
         *       "seq": 177,
         *       "at": "2026-12-25T06:01:39.225Z",
         *       "type": "essence.activationsOpened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 175,
         *         "lastSeq": 177
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "data": {},
         *       "text": "The Command Phase is over, and Activations begin.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "96ff3de867ff70d55afee9711c3aa0949533be4ccfe0ea9d38db70dbc9794cbd"
         *     }
         */
        EssenceActivationsOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.activationsOpened";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.activationsOpened";
        };
        /**
         * essence.activated
         * @description Told as: The raider activates.
         * @example {
         *       "seq": 181,
         *       "at": "2026-12-25T06:01:39.247Z",
         *       "type": "essence.activated",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.activate",
         *         "firstSeq": 180,
         *         "lastSeq": 182
         *       },
         *       "seat": "player-1b3a16a32648",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "data": {
         *         "character": "raider"
         *       },
         *       "text": "The raider activates.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "83348ea77e0efef78e27bd6ef7799f3bb6581f8c0b341f23a78e3f3115067ef0"
         *     }
         */
        EssenceActivatedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.activated";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.activated";
        };
        /**
         * essence.actionBegun
         * @description Told as: The raider takes an Action: Charge.
         * @example {
         *       "seq": 184,
         *       "at": "2026-12-25T06:01:39.253Z",
         *       "type": "essence.actionBegun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.beginAction",
         *         "firstSeq": 183,
         *         "lastSeq": 185
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "data": {
         *         "character": "raider",
         *         "text": "Charge"
         *       },
         *       "text": "The raider takes an Action: Charge.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "fd690a03c04b29693b119cd65d0248f6466c7e06e9cf67b2a5412ac4c127e6c4"
         *     }
         */
        EssenceActionBegunEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.actionBegun";
            data: {
                character: string;
                text: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.actionBegun";
        };
        /**
         * essence.actionEnded
         * @description Told as: The Action ends, and with it Mire.
         * @example {
         *       "seq": 196,
         *       "at": "2026-12-25T06:01:39.267Z",
         *       "type": "essence.actionEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.remove",
         *         "firstSeq": 191,
         *         "lastSeq": 197
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "data": {
         *         "ended": [
         *           "Mire"
         *         ]
         *       },
         *       "text": "The Action ends, and with it Mire.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "cef6aee0391c94c3e2a04f9f44370d10a3d311baf1846381c15cb7cac4b9c32e"
         *     }
         */
        EssenceActionEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.actionEnded";
            data: {
                /** @description The Incantations that end with it, of casters who are not hidden or veiled. */
                ended: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.actionEnded";
        };
        /**
         * essence.activationEnded
         * @description Told as: The Activation ends.
         * @example {
         *       "seq": 197,
         *       "at": "2026-12-25T06:01:39.267Z",
         *       "type": "essence.activationEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.remove",
         *         "firstSeq": 191,
         *         "lastSeq": 197
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "data": {
         *         "lapsed": []
         *       },
         *       "text": "The Activation ends.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "09eec9505fb9a09843e72b861e1a269022d3cba8773633208fa97ee997c76671"
         *     }
         */
        EssenceActivationEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.activationEnded";
            data: {
                /** @description The Incantations that no Action followed, of casters who are not hidden or veiled. */
                lapsed: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.activationEnded";
        };
        /**
         * essence.roundOpened
         * @description Told as: Round 2 opens with the Command Phase.
         * @example {
         *       "seq": 799,
         *       "at": "2026-12-25T06:01:41.710Z",
         *       "type": "essence.roundOpened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 794,
         *         "lastSeq": 799
         *       },
         *       "seat": "player-ae0aafe3b568",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 764,
         *       "data": {
         *         "round": 2
         *       },
         *       "text": "Round 2 opens with the Command Phase.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "d0761b24521d4ac6695d7eb49f289de805d8b4b568c6018aa5320bdf6487b878"
         *     }
         */
        EssenceRoundOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.roundOpened";
            data: {
                round: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.roundOpened";
        };
        /**
         * essence.poolChanged
         * @description Told as: seer's Essence goes up by 6, to 6 (Attunement).
         * @example {
         *       "seq": 166,
         *       "at": "2026-12-25T06:01:39.202Z",
         *       "type": "essence.poolChanged",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.attune",
         *         "firstSeq": 163,
         *         "lastSeq": 167
         *       },
         *       "seat": "player-ae0aafe3b568",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "b",
         *       "flowSeq": 157,
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer",
         *         "change": 6,
         *         "pool": 6,
         *         "reason": "Attunement"
         *       },
         *       "text": "seer's Essence goes up by 6, to 6 (Attunement).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "0a1c21ce8687de7e89ef657acb6797ca81bf6bf68fb4a0088c7fc41fec999d8d"
         *     }
         */
        EssencePoolChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.poolChanged";
            data: {
                character: string;
                reason?: string;
                change: number;
                pool: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.poolChanged";
        };
        /**
         * essence.brokenChanged
         * @description Told as: seer is Broken.
         * @example {
         *       "seq": 979,
         *       "at": "2026-12-25T06:01:42.326Z",
         *       "type": "essence.brokenChanged",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.break",
         *         "firstSeq": 978,
         *         "lastSeq": 979
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "data": {
         *         "character": "seer",
         *         "broken": true
         *       },
         *       "text": "seer is Broken.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "03763d46e6db18d40c52ba7c4c585eaa8f77a1ebfa25a729d850d49745b6a19e"
         *     }
         */
        EssenceBrokenChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.brokenChanged";
            data: {
                character: string;
                reason?: string;
                broken: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "essence.brokenChanged";
        };
        /**
         * mana.opened
         * @description Told as: Jarrold reaches for mana.
         * @example {
         *       "seq": 359,
         *       "at": "2026-12-29T06:25:22.510Z",
         *       "type": "mana.opened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 358,
         *         "lastSeq": 361
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "mana-359",
         *       "flowSeq": 359,
         *       "characters": [
         *         {
         *           "id": "jarrold",
         *           "name": "Jarrold"
         *         }
         *       ],
         *       "data": {
         *         "character": "jarrold"
         *       },
         *       "text": "Jarrold reaches for mana.",
         *       "telling": "bookkeeping",
         *       "secret": false,
         *       "hash": "7edfdb631b6f07bdcd8fcbe1d1ca99d5acd9eb3e048b5f4a74a08a73fd123dcf"
         *     }
         */
        ManaOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.opened";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.opened";
        };
        /**
         * mana.drawn
         * @description Told as: Jarrold draws 1 black and 1 red mana from Crypt.
         * @example {
         *       "seq": 360,
         *       "at": "2026-12-29T06:25:22.510Z",
         *       "type": "mana.drawn",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 358,
         *         "lastSeq": 361
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "mana-359",
         *       "flowSeq": 359,
         *       "characters": [
         *         {
         *           "id": "jarrold",
         *           "name": "Jarrold"
         *         }
         *       ],
         *       "data": {
         *         "character": "jarrold",
         *         "place": "crypt",
         *         "name": "Crypt",
         *         "cards": [
         *           "B",
         *           "R"
         *         ],
         *         "source": "entered"
         *       },
         *       "text": "Jarrold draws 1 black and 1 red mana from Crypt.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "859a4fe41a361ebc781122aab5a53f80479504b88714a99ab2b7988608babaaa"
         *     }
         */
        ManaDrawnEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.drawn";
            data: {
                character: string;
                place: string;
                name: string;
                cards: ("W" | "U" | "B" | "R" | "G" | "C")[];
                /** @enum {string} */
                source: "server" | "entered";
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.drawn";
        };
        /**
         * mana.returned
         * @description Told as: Jarrold puts 1 black and 1 red mana back in the deck.
         * @example {
         *       "seq": 372,
         *       "at": "2026-12-29T06:25:22.548Z",
         *       "type": "mana.returned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 365,
         *         "lastSeq": 373
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "mana-359",
         *       "flowSeq": 359,
         *       "characters": [
         *         {
         *           "id": "jarrold",
         *           "name": "Jarrold"
         *         }
         *       ],
         *       "data": {
         *         "character": "jarrold",
         *         "cards": [
         *           "B",
         *           "R"
         *         ]
         *       },
         *       "text": "Jarrold puts 1 black and 1 red mana back in the deck.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "691bfaeba35db7e8de9ed73fabad7e97e9168192caa585a1dc124f2b08960025"
         *     }
         */
        ManaReturnedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.returned";
            data: {
                character: string;
                cards: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.returned";
        };
        /**
         * mana.kept
         * @description Told as: jo keeps 2 black mana.
         * @example {
         *       "seq": 211,
         *       "at": "2026-12-25T06:01:39.332Z",
         *       "type": "mana.kept",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.keep",
         *         "firstSeq": 210,
         *         "lastSeq": 212
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-207",
         *       "flowSeq": 207,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "cards": [
         *           "B",
         *           "B"
         *         ]
         *       },
         *       "text": "jo keeps 2 black mana.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3a974e87828ae8e88c6731b1b9c21fd4423e4cf5cc2f7f18c22a8b89d7679aa2"
         *     }
         */
        ManaKeptEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.kept";
            data: {
                character: string;
                cards: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.kept";
        };
        /**
         * mana.released
         * @description Told as: jo's kept 3 black mana goes to the discard.
         * @example {
         *       "seq": 721,
         *       "at": "2026-12-25T06:01:41.371Z",
         *       "type": "mana.released",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.release",
         *         "firstSeq": 720,
         *         "lastSeq": 722
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-700",
         *       "flowSeq": 700,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "cards": [
         *           "B",
         *           "B",
         *           "B"
         *         ]
         *       },
         *       "text": "jo's kept 3 black mana goes to the discard.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "18fc84bcd0fde983db248d9f1a296a1a8f558e22578809dfc43098a1c299e8ed"
         *     }
         */
        ManaReleasedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.released";
            data: {
                character: string;
                cards: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.released";
        };
        /**
         * mana.spellCast
         * @description Told as: jo casts Blaze with X = 2, paying 1 white, 1 blue and 1 red mana.
         * @example {
         *       "seq": 1311,
         *       "at": "2026-12-25T06:01:43.247Z",
         *       "type": "mana.spellCast",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.cast",
         *         "firstSeq": 1310,
         *         "lastSeq": 1312
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-1302",
         *       "flowSeq": 1302,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "spell": "Blaze",
         *         "x": 2,
         *         "floating": [],
         *         "kept": [],
         *         "hand": [
         *           "R",
         *           "U",
         *           "W"
         *         ]
         *       },
         *       "text": "jo casts Blaze with X = 2, paying 1 white, 1 blue and 1 red mana.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "cbc649195ed72f0f11c5e69d7cceafc88a77c6f47615cc23b4f15fa717e13416"
         *     }
         */
        ManaSpellCastEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.spellCast";
            data: {
                character: string;
                spell: string;
                x?: number;
                floating: ("W" | "U" | "B" | "R" | "G" | "C")[];
                kept: ("W" | "U" | "B" | "R" | "G" | "C")[];
                hand: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.spellCast";
        };
        /**
         * mana.spellLearned
         * @description Told as: jo learns Shock, which costs 1 red mana.
         * @example {
         *       "seq": 1314,
         *       "at": "2026-12-25T06:01:43.254Z",
         *       "type": "mana.spellLearned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.learn",
         *         "firstSeq": 1313,
         *         "lastSeq": 1314
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "spell": {
         *           "name": "Shock",
         *           "cost": "{R}",
         *           "permanent": false
         *         }
         *       },
         *       "text": "jo learns Shock, which costs 1 red mana.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "7613175fa632e425645cda493eb9843551b5a205d5fb65eeaf3712d921b0260a"
         *     }
         */
        ManaSpellLearnedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.spellLearned";
            data: {
                character: string;
                spell: {
                    name: string;
                    cost: string;
                    permanent: boolean;
                    sacrificeFor?: string;
                    tapFor?: string;
                    effects?: components["schemas"]["StoredEffect"][];
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.spellLearned";
        };
        /**
         * mana.permanentGained
         * @description Told as: kit controls Mox, and draws a card less while they do.
         * @example {
         *       "seq": 458,
         *       "at": "2026-12-25T06:01:40.360Z",
         *       "type": "mana.permanentGained",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.transfer",
         *         "firstSeq": 456,
         *         "lastSeq": 458
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "kit",
         *           "name": "kit"
         *         }
         *       ],
         *       "data": {
         *         "character": "kit",
         *         "permanent": {
         *           "id": "mox",
         *           "name": "Mox",
         *           "tapFor": "{R}",
         *           "tapped": true
         *         }
         *       },
         *       "text": "kit controls Mox, and draws a card less while they do.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a077d915a3c3957fbec7ddb184936b7e380b9291867e9a176f781fbf7a1720c7"
         *     }
         */
        ManaPermanentGainedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.permanentGained";
            data: {
                character: string;
                permanent: {
                    id: string;
                    name: string;
                    sacrificeFor?: string;
                    tapFor?: string;
                    tapped?: boolean;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.permanentGained";
        };
        /**
         * mana.permanentLost
         * @description Told as: jo sacrifices Mox.
         * @example {
         *       "seq": 451,
         *       "at": "2026-12-25T06:01:40.336Z",
         *       "type": "mana.permanentLost",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.sacrifice",
         *         "firstSeq": 450,
         *         "lastSeq": 452
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-447",
         *       "flowSeq": 447,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "permanent": "mox",
         *         "name": "Mox",
         *         "how": "sacrificed",
         *         "mana": []
         *       },
         *       "text": "jo sacrifices Mox.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "94e87ccad97f718bcb45a83d1ecc2998aea22d2d8d686aca9210830e9d058932"
         *     }
         */
        ManaPermanentLostEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.permanentLost";
            data: {
                character: string;
                permanent: string;
                name: string;
                /** @enum {string} */
                how: "sacrificed" | "destroyed" | "transferred";
                mana: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.permanentLost";
        };
        /**
         * mana.permanentTapped
         * @description Told as: jo's Mox makes 1 red mana.
         * @example {
         *       "seq": 448,
         *       "at": "2026-12-25T06:01:40.324Z",
         *       "type": "mana.permanentTapped",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.tap",
         *         "firstSeq": 446,
         *         "lastSeq": 449
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-447",
         *       "flowSeq": 447,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "permanent": "mox",
         *         "name": "Mox",
         *         "mana": [
         *           "R"
         *         ]
         *       },
         *       "text": "jo's Mox makes 1 red mana.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "fdca18c911388bbefa15bbcf8e7092912bd68b070c7e498e8d27ee89d2e65dc4"
         *     }
         */
        ManaPermanentTappedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.permanentTapped";
            data: {
                character: string;
                permanent: string;
                name: string;
                mana: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.permanentTapped";
        };
        /**
         * mana.roundClosed
         * @description Told as: Jarrold's mana round ends.
         * @example {
         *       "seq": 371,
         *       "at": "2026-12-29T06:25:22.548Z",
         *       "type": "mana.roundClosed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 365,
         *         "lastSeq": 373
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "flow": "mana-359",
         *       "flowSeq": 359,
         *       "characters": [
         *         {
         *           "id": "jarrold",
         *           "name": "Jarrold"
         *         }
         *       ],
         *       "data": {
         *         "character": "jarrold",
         *         "vanished": []
         *       },
         *       "text": "Jarrold's mana round ends.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "9543eeb8cd29da34cf40602d3976ae1580fc3415104c65ef1f3178c52fc7f2ab"
         *     }
         */
        ManaRoundClosedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.roundClosed";
            data: {
                character: string;
                vanished: ("W" | "U" | "B" | "R" | "G" | "C")[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.roundClosed";
        };
        /**
         * mana.useNoted
         * @description Told as: What Jarrold has drawn or tapped stays used until the fight's next round.
         * @example {
         *       "seq": 369,
         *       "at": "2026-12-29T06:25:22.548Z",
         *       "type": "mana.useNoted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 365,
         *         "lastSeq": 373
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "characters": [
         *         {
         *           "id": "jarrold",
         *           "name": "Jarrold"
         *         }
         *       ],
         *       "data": {
         *         "character": "jarrold",
         *         "round": "355:1",
         *         "drew": true,
         *         "tapped": []
         *       },
         *       "text": "What Jarrold has drawn or tapped stays used until the fight's next round.",
         *       "telling": "bookkeeping",
         *       "secret": false,
         *       "hash": "45116097446006d2e5686ccdf383fd89746bed589659c1535af2e0ee14160382"
         *     }
         */
        ManaUseNotedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.useNoted";
            data: {
                character: string;
                /** @description Which round of which fight. */
                round: string;
                drew: boolean;
                /** @description The permanents that made their mana. */
                tapped: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.useNoted";
        };
        /**
         * mana.placeNamed
         * @description Told as: There is a Mana Deck for Crypt.
         * @example {
         *       "seq": 352,
         *       "at": "2026-12-29T06:25:22.472Z",
         *       "type": "mana.placeNamed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 351,
         *         "lastSeq": 353
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "place": "crypt",
         *         "name": "Crypt"
         *       },
         *       "text": "There is a Mana Deck for Crypt.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "b652c43b263ec3dbb2c13c2e09b71f05e5fbedb51ce94e9cd30fd8698d87af6f"
         *     }
         */
        ManaPlaceNamedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.placeNamed";
            data: {
                place: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.placeNamed";
        };
        /**
         * mana.deckSet
         * @description Told as: The deck of Crypt is built, and holds 2 black and 2 red.
         * @example {
         *       "seq": 353,
         *       "at": "2026-12-29T06:25:22.472Z",
         *       "type": "mana.deckSet",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 351,
         *         "lastSeq": 353
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "place": "crypt",
         *         "name": "Crypt",
         *         "how": "built",
         *         "deck": {
         *           "B": 2,
         *           "R": 2
         *         }
         *       },
         *       "text": "The deck of Crypt is built, and holds 2 black and 2 red.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "02d6e30a078bacd4bf35afda1ff17d2de670066e284ac015c58e770260c8738b"
         *     }
         */
        ManaDeckSetEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.deckSet";
            data: {
                place: string;
                name: string;
                /** @enum {string} */
                how: "built" | "waxed" | "waned";
                deck: {
                    [key: string]: number;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.deckSet";
        };
        /**
         * mana.refilled
         * @description Told as: Spent mana seeps back into Yard: 2 red.
         * @example {
         *       "seq": 1134,
         *       "at": "2026-12-25T06:01:42.750Z",
         *       "type": "mana.refilled",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 1129,
         *         "lastSeq": 1134
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard",
         *         "cards": {
         *           "R": 2
         *         }
         *       },
         *       "text": "Spent mana seeps back into Yard: 2 red.",
         *       "telling": "detail",
         *       "secret": true,
         *       "hash": "cf99f83af6677edd88d20f3c52301c10c6bf123c9ee4b1d7d1f8cad1e2cfb32d"
         *     }
         */
        ManaRefilledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.refilled";
            data: {
                place: string;
                name: string;
                cards: {
                    [key: string]: number;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.refilled";
        };
        /**
         * mana.roundEnded
         * @description Told as: The mana round ends.
         * @example {
         *       "seq": 214,
         *       "at": "2026-12-25T06:01:39.339Z",
         *       "type": "mana.roundEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 213,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {},
         *       "text": "The mana round ends.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "dd6ec7b55ee82d724fd5a7c2d86c6afeefbfe1b89b47c4d3327f394bcce6f42f"
         *     }
         */
        ManaRoundEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.roundEnded";
            data: Record<string, never>;
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.roundEnded";
        };
        /**
         * mana.lifeChanged
         * @description Told as: jo loses 2 life, and has 3 (mana burn).
         * @example {
         *       "seq": 217,
         *       "at": "2026-12-25T06:01:39.339Z",
         *       "type": "mana.lifeChanged",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 213,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "mana-207",
         *       "flowSeq": 207,
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "change": -2,
         *         "life": 3,
         *         "reason": "mana burn"
         *       },
         *       "text": "jo loses 2 life, and has 3 (mana burn).",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3a70ab015abb0f3ca1b8007981b6f19081504a7b70508b3b6b13e9b161fa7ba4"
         *     }
         */
        ManaLifeChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.lifeChanged";
            data: {
                character: string;
                reason?: string;
                change: number;
                life: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.lifeChanged";
        };
        /**
         * mana.sensed
         * @description Told as: jo senses that the mana of Yard is moderate: white is faint, black is dominant and green is present.
         * @example {
         *       "seq": 953,
         *       "at": "2026-12-25T06:01:42.081Z",
         *       "type": "mana.sensed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.sense",
         *         "firstSeq": 952,
         *         "lastSeq": 953
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "data": {
         *         "character": "jo",
         *         "subject": "Yard",
         *         "works": true,
         *         "area": {
         *           "size": "moderate",
         *           "colours": {
         *             "W": "faint",
         *             "B": "dominant",
         *             "G": "present"
         *           }
         *         }
         *       },
         *       "text": "jo senses that the mana of Yard is moderate: white is faint, black is dominant and green is present.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "9f0e87966946daa289f5aaf3c0a022dba3ace85db3ba7aac9ab9743bd6c0044c"
         *     }
         */
        ManaSensedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "mana.sensed";
            data: {
                character: string;
                subject: string;
                works: boolean;
                area?: {
                    /** @enum {string} */
                    size: "scarce" | "thin" | "moderate" | "rich";
                    colours: {
                        [key: string]: "faint" | "present" | "dominant";
                    };
                };
                nature?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mana.sensed";
        };
        /**
         * history.restored
         * @description Told as: The game is put back as it was.
         * @example {
         *       "seq": 28,
         *       "at": "2026-12-31T07:54:51.840Z",
         *       "type": "history.restored",
         *       "version": 2,
         *       "session": 1,
         *       "command": {
         *         "type": "move.amend",
         *         "firstSeq": 27,
         *         "lastSeq": 36
         *       },
         *       "seat": "gm-6d45daa81b05",
         *       "data": {
         *         "changes": [
         *           {
         *             "op": "replace",
         *             "path": "/flows/shove/step",
         *             "value": "roll"
         *           },
         *           {
         *             "op": "replace",
         *             "path": "/flows/shove/at",
         *             "value": "roll"
         *           },
         *           {
         *             "op": "replace",
         *             "path": "/flows/shove/revision",
         *             "value": 19
         *           },
         *           {
         *             "op": "remove",
         *             "path": "/flows/shove/roll"
         *           }
         *         ],
         *         "roll": {
         *           "flow": "shove",
         *           "before": 20,
         *           "character": "ada",
         *           "deed": "rolls Force Your Way",
         *           "dice": [
         *             5,
         *             4
         *           ],
         *           "source": "server",
         *           "seen": true
         *         }
         *       },
         *       "text": "The game is put back as it was.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "53efa4ad4152a50178f21a85e9a94b2f91185fbc57f8ad2f42dad76403272e37"
         *     }
         */
        HistoryRestoredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.restored";
            data: {
                /** @description A JSON Patch (RFC 6902) that takes the game back to how it was. */
                changes: ({
                    /** @enum {string} */
                    op: "add" | "replace";
                    path: string;
                    value: unknown;
                } | {
                    /** @enum {string} */
                    op: "remove";
                    path: string;
                })[];
                /** @description Only in an event that release 0.1.0 stored: the whole game as it was. */
                game?: {
                    /** @description Hits with no effects yet. Only GMs see them. */
                    unruled?: {
                        id: string;
                        name: string;
                        /** @description Who made it. */
                        character: string;
                        targets: string[];
                        secret?: boolean;
                        /** @description Those that it met, which count against what it does. */
                        defences?: {
                            id?: string;
                            /** @description Who made it. */
                            by?: string;
                            protects: string;
                            defence: {
                                /** @description What gets through; by default, all of it. */
                                damage?: "half" | number;
                                avoidsCondition?: boolean;
                                /** @description Nothing of the attack lands. */
                                negates?: boolean;
                                /** @description Who is hit instead. */
                                takenBy?: string;
                            };
                            /** @description What the attack was said to do, for one that turns out to have no effects. */
                            presumed?: components["schemas"]["StoredEffect"][];
                            /** @description It has met an earlier part of the same attack. */
                            met?: boolean;
                        }[];
                        /** @description The spell or item that will remember the answer. */
                        entry?: {
                            list: string;
                            /** @description Absent if it was described, and not named. */
                            id?: string;
                            declaration: {
                                [key: string]: unknown;
                            };
                            ruling?: {
                                [key: string]: unknown;
                            };
                        };
                    }[];
                    clocks?: {
                        [key: string]: {
                            id: string;
                            name: string;
                            segments: number;
                            filled: number;
                            /** @description Only GMs know of it. */
                            secret: boolean;
                        };
                    };
                    retiredPacks?: {
                        id: string;
                        version: number;
                        name: string;
                        /** @description A pack that is not built in, as JSON text, which keeps its order. */
                        source?: string;
                    }[];
                    bonds?: {
                        [key: string]: {
                            character: string;
                            with: string;
                            value: number;
                        };
                    };
                    downtime: boolean;
                    places?: {
                        [key: string]: {
                            id: string;
                            name: string;
                            /** @description Only GMs see it. It has no order: a card is picked as it is drawn. */
                            deck?: {
                                [key: string]: number;
                            };
                            /** @description Only GMs see it. */
                            discard?: {
                                [key: string]: number;
                            };
                        };
                    };
                    name: string;
                    /** @enum {string} */
                    dice: "server" | "table";
                    settings: {
                        [key: string]: unknown;
                    };
                    packs: {
                        id: string;
                        version: number;
                        name: string;
                        /** @description A pack that is not built in, as JSON text, which keeps its order. */
                        source?: string;
                    }[];
                    scene: {
                        number: number;
                        marks: {
                            name: string;
                            /**
                             * Until the end of the
                             * @description What must end for the mark to go; `cleared` waits for the GM.
                             * @default scene
                             * @enum {string}
                             */
                            until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                        }[];
                    };
                    day: number;
                    characters: {
                        [key: string]: components["schemas"]["Sheet"];
                    };
                    /** @description Characters that wait for a GM's approval. A player sees only their own. */
                    proposals?: {
                        [key: string]: {
                            id: string;
                            /** @description Whose it is. */
                            seat: string;
                            /** @description When it was last written. */
                            seq: number;
                            sheet: components["schemas"]["Sheet"];
                        };
                    };
                    flows: {
                        [key: string]: components["schemas"]["MoveFlow"] | components["schemas"]["CombatFlow"] | components["schemas"]["EssenceFlow"] | components["schemas"]["ManaFlow"];
                    };
                };
                /** @description The roll that can still be amended. */
                roll?: {
                    flow: string;
                    /** @description The seq that the roll followed. */
                    before: number;
                    character: string;
                    deed: string;
                    dice: number[];
                    /** @enum {string} */
                    source: "server" | "entered";
                    /** @enum {boolean} */
                    pooled?: true;
                    /** @description What the table has typed for its amounts. */
                    amountDice?: {
                        [key: string]: number[];
                    };
                    /** @description The table has seen something of it, or of what came of it. */
                    seen: boolean;
                    /** @description The combat.act that opened the move and rolled it at once. */
                    opening?: {
                        [key: string]: unknown;
                    };
                    /** @description What the GM has changed about it since. */
                    amended?: {
                        attribute?: string;
                        modifiers: {
                            value: number;
                            reason: string;
                        }[];
                        advantage: boolean;
                        disadvantage: boolean;
                    };
                    /** @description For each clock that the move has ticked, how full it was before. */
                    ticked?: {
                        [key: string]: number;
                    };
                };
                /** @description What an undo and a redo would do next. */
                trail?: {
                    /** @description The last step of play that still counts. */
                    undo?: {
                        /** @description The seq that it followed. */
                        before: number;
                        type: string;
                        seat: string;
                        rolled: boolean;
                        toSender?: {
                            /** @description A note's words are not kept, since they may be erased. */
                            text?: string;
                            /** @description It is the headline, so no later event gives a better one. */
                            leads: boolean;
                        };
                        toTable?: {
                            /** @description A note's words are not kept, since they may be erased. */
                            text?: string;
                            /** @description It is the headline, so no later event gives a better one. */
                            leads: boolean;
                        };
                    };
                    redo?: {
                        /** @description The seq that the undo or the rewind followed. */
                        to: number;
                        /** @description The seat that went back. */
                        seat: string;
                        /** @description The last step that was taken back. */
                        step: {
                            /** @description The seq that it followed. */
                            before: number;
                            type: string;
                            seat: string;
                            rolled: boolean;
                            toSender?: {
                                /** @description A note's words are not kept, since they may be erased. */
                                text?: string;
                                /** @description It is the headline, so no later event gives a better one. */
                                leads: boolean;
                            };
                            toTable?: {
                                /** @description A note's words are not kept, since they may be erased. */
                                text?: string;
                                /** @description It is the headline, so no later event gives a better one. */
                                leads: boolean;
                            };
                        };
                        several: boolean;
                    };
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.restored";
        };
        /**
         * @description One character.
         * @example {
         *       "id": "ada",
         *       "name": "Ada",
         *       "side": "party",
         *       "hidden": false,
         *       "roles": [
         *         "student",
         *         "caster"
         *       ],
         *       "attributes": {
         *         "physical": 1,
         *         "mental": 1,
         *         "finesse": 2
         *       },
         *       "resources": {},
         *       "wounds": 0,
         *       "down": false,
         *       "damage": 1,
         *       "armor": 0,
         *       "conditions": [],
         *       "sanity": 5,
         *       "hollow": false,
         *       "timeSlots": 3,
         *       "proficiency": 2,
         *       "maxWounds": 12,
         *       "forward": [],
         *       "manaTrack": {
         *         "ticks": 0,
         *         "size": 6
         *       },
         *       "glyphs": [
         *         "faden",
         *         "stoss"
         *       ],
         *       "lockedGlyphs": [],
         *       "glyphClocks": [],
         *       "schools": [],
         *       "patterns": [],
         *       "grimoire": [],
         *       "projects": [],
         *       "inventory": [],
         *       "recipes": []
         *     }
         */
        Sheet: {
            resources: {
                [key: string]: number;
            };
            /** @description The most that this character can hold, of each resource that a pack gives a `max`. */
            maxResources?: {
                [key: string]: number;
            };
            wounds: number;
            maxWounds?: number;
            down: boolean;
            damage: number;
            armor: number;
            conditions: {
                name: string;
                /**
                 * Until the end of the
                 * @description What must end for the mark to go; `cleared` waits for the GM.
                 * @default scene
                 * @enum {string}
                 */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            forward?: {
                /** @default 1 */
                value: number;
                /**
                 * Only when
                 * @description A flag that the declaration must set, such as `actingOnAnswers`.
                 */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
                /**
                 * Until the end of the
                 * @description If it is still unused when this ends, it is lost.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            ongoing?: {
                /** @description One of the same name is replaced, so it does not stack with itself. */
                name: string;
                /** @default 1 */
                value: number;
                /** @description The only move that it counts for. */
                move?: string;
                /** @description It counts only for rolls with this attribute. */
                attribute?: string;
                /**
                 * Until the end of the
                 * @default scene
                 * @enum {string}
                 */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            sanity: number;
            hollow: boolean;
            /** @description Time Slots left today. */
            timeSlots: number;
            manaTrack?: {
                ticks: number;
                size: number;
            };
            glyphs?: string[];
            lockedGlyphs?: string[];
            brieflyLocked?: string[];
            glyphClocks?: {
                glyph: string;
                /** @default 0 */
                segments: number;
                /**
                 * @description Casts in which it counts as unlocked.
                 * @default 0
                 */
                provisionalUses: number;
            }[];
            schools?: string[];
            patterns?: {
                id: string;
                name: string;
                intent: string;
                /** @enum {string} */
                school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                glyphs: string[];
                scale: {
                    effect: string;
                    range: string;
                    area: string;
                    duration: string;
                };
                /** @default [] */
                tags: string[];
                /** @description Its Spell Clock. */
                segments: number;
                /** @enum {string} */
                status: "developing" | "provisional" | "mastered";
                ruling?: {
                    /** @default 1 */
                    baseCost: number;
                    highlyAmbitious?: boolean;
                    outOfReady?: boolean;
                    beyondSafeTier?: boolean;
                };
                requirements?: string[];
                flaw?: string;
                /**
                 * @description It works when the GM confirms the requirements.
                 * @enum {string}
                 */
                benefit?: "reduce-cost" | "ignore-complication";
                /** @description What the Grimoire says can go wrong with it. */
                riskSignature?: string;
                /** @description What a hit with it does to its targets. */
                effects?: components["schemas"]["StoredEffect"][];
            }[];
            grimoire?: {
                pattern: string;
                name: string;
                /** @enum {string} */
                status: "developing" | "provisional" | "mastered";
            }[];
            projects?: {
                id: string;
                name: string;
                /**
                 * @default mundane
                 * @enum {string}
                 */
                craft: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["StoredEffect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @default [] */
                flaws: string[];
                complexity: number;
                /** @default 0 */
                progress: number;
            }[];
            inventory?: {
                id: string;
                name: string;
                /**
                 * @default mundane
                 * @enum {string}
                 */
                craft: "mundane" | "alchemy" | "artifice";
                /** @description What it does when it is used. */
                effect?: string;
                /** @description What using it does to its targets. */
                effects?: components["schemas"]["StoredEffect"][];
                /** @description The inscribed spell, by its id in the maker's Grimoire. */
                formula?: string;
                glyphs?: string[];
                /**
                 * @description Written, for a Mastered inscription.
                 * @enum {string}
                 */
                riskSignature?: "written" | "improvised";
                /** @description What the Grimoire says of that risk. */
                risk?: string;
                /** @default [] */
                flaws: string[];
            }[];
            /** @description The Alchemical Recipes that the character has. */
            recipes?: string[];
            /** @description What each does, where that is known. */
            recipeEffects?: {
                name: string;
                /** @description What a brew of it does to its targets. */
                effects: components["schemas"]["StoredEffect"][];
            }[];
            proficiency: number;
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /** @description The Character battlefield role. */
                character: boolean;
                broken: boolean;
                pool: number;
                spells: {
                    id: string;
                    name: string;
                    /** @enum {string} */
                    type: "commandAbility" | "incantation" | "uniqueAction";
                    cost: number;
                    /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                    criteria?: string;
                    effects?: components["schemas"]["StoredEffect"][];
                }[];
            };
            mage?: {
                skill: number;
                life: number;
                /** @description What a veiled mage has lost and not regained. The table sees that they are hurt. */
                lifeLost?: number;
                spellBook: {
                    name: string;
                    cost: string;
                    permanent: boolean;
                    sacrificeFor?: string;
                    tapFor?: string;
                    effects?: components["schemas"]["StoredEffect"][];
                }[];
                /** @description Those that the mage controls. */
                permanents: {
                    id: string;
                    name: string;
                    sacrificeFor?: string;
                    tapFor?: string;
                    tapped?: boolean;
                }[];
                /** @description Where the mage last drew. */
                place?: string;
                /** @description This round's fresh cards. */
                hand: ("W" | "U" | "B" | "R" | "G" | "C")[];
                kept: ("W" | "U" | "B" | "R" | "G" | "C")[];
                /** @description The home deck of each kept card. */
                keptFrom: string[];
                /** @description Mana that permanents have made this round. */
                floating: ("W" | "U" | "B" | "R" | "G" | "C")[];
                /** @description What the mage had used when Carry it forward last ended their mana round. */
                used?: {
                    /** @description Which round of which fight. */
                    round: string;
                    drew: boolean;
                    /** @description The permanents that made their mana. */
                    tapped: string[];
                };
            };
            id: string;
            name: string;
            side: string;
            /** @description Those who were added by count share one. */
            group?: string;
            hidden: boolean;
            /**
             * @description The table sees it, but gets its alias for a name, and 0 or nothing for each of its numbers.
             * @enum {boolean}
             */
            veiled?: true;
            /** @description What the table calls it while it is veiled. */
            alias?: string;
            description?: string;
            roles: string[];
            attributes: {
                [key: string]: number;
            };
            /** @description Only for a seat from which it is veiled: it has Wounds, or has lost life. */
            hurt?: boolean;
        };
        /**
         * @description An open flow whose `kind` is `move`.
         * @example {
         *       "id": "push",
         *       "seq": 20,
         *       "machine": "shape-the-matrix",
         *       "step": "stabilityCheck",
         *       "at": "stabilityCheck.ruling",
         *       "revision": 22,
         *       "kind": "move",
         *       "character": "ada",
         *       "move": "shape-the-matrix",
         *       "name": "Shape the Matrix",
         *       "pack": {
         *         "id": "magic-moves",
         *         "version": 2
         *       },
         *       "deed": "casts Throw it back",
         *       "attribute": "finesse",
         *       "declaration": {
         *         "intent": "Throw it back",
         *         "school": "projection",
         *         "glyphs": [
         *           "stoss"
         *         ],
         *         "scale": {
         *           "effect": "minor",
         *           "range": "near",
         *           "area": "single",
         *           "duration": "instant"
         *         },
         *         "tags": []
         *       },
         *       "concerns": [],
         *       "helpers": [],
         *       "modifiers": [],
         *       "advantage": false,
         *       "disadvantage": false,
         *       "picked": [],
         *       "answers": {},
         *       "target": "ghoul"
         *     }
         */
        MoveFlow: {
            id: string;
            /** @description The seq of the event that opened it. */
            seq: number;
            machine: string;
            /** @description The machine's top-level state. */
            step: string;
            /** @description The machine's whole state, dotted. */
            at: string;
            /** @description Rises whenever `at` changes. */
            revision: number;
            /** @enum {string} */
            kind: "move";
            move: string;
            name: string;
            pack: {
                id: string;
                version: number;
            };
            /** @description The packs that alter the move. */
            alteredBy?: {
                id: string;
                version: number;
            }[];
            character: string;
            target?: string;
            /** @description Whom the GM's effects land on beside the target. */
            otherTargets?: string[];
            /** @description The fight that waits for it. */
            within?: {
                flow: string;
                intent: string;
                /** @description There is an attack for it to soften. */
                attacked: boolean;
                /** @description The GM's ruling from the intent's assessment. */
                ruling?: {
                    [key: string]: unknown;
                };
            };
            /** @description Why the fight makes it wait for the GM. */
            needsWord?: string;
            /** @description What the character does, as it follows their name in a sentence. */
            deed: string;
            /** @description What the character does, in their player's words. */
            text?: string;
            attribute?: string;
            declaration: {
                [key: string]: unknown;
            };
            /** @description What was done before, if the declaration names it. */
            recalled?: {
                id: string;
                ruling?: {
                    [key: string]: unknown;
                };
            };
            concerns: {
                text: string;
                /** @description The GM cannot pass the declaration as stable. */
                binding: boolean;
            }[];
            /** @description The GM has checked it, so it never again passes by itself. */
            judged?: boolean;
            stable?: boolean;
            /** @description What the GM said is unstable. */
            unstable?: string;
            ruling?: {
                [key: string]: unknown;
            };
            helpers: {
                character: string;
                role: string;
            }[];
            modifiers: {
                value: number;
                reason: string;
            }[];
            advantage: boolean;
            disadvantage: boolean;
            roll?: {
                dice: number[];
                kept: number[];
                modifiers: {
                    value: number;
                    reason: string;
                }[];
                total: number;
                band: string;
                /**
                 * @description What the band means for whoever rolled. Older rolls have none.
                 * @enum {string}
                 */
                tone?: "good" | "mixed" | "bad";
                /** @enum {string} */
                source: "server" | "entered";
                /** @description The move's flags that held at the roll, such as `pushing`. */
                flags: string[];
                /** @description For dice that are more than a sum: their formula, from which the audit works the total out. */
                thrown?: string;
                /** @description That formula with the faces that count in place of its dice. */
                working?: string;
                /** @description What the dice of each name show. */
                named?: {
                    [key: string]: number[];
                };
                /**
                 * @description The modifiers said how many dice to throw, and are not added.
                 * @enum {boolean}
                 */
                pooled?: true;
                /** @description What the references in its dice and bands stood for. */
                given?: {
                    [key: string]: unknown;
                };
                /**
                 * @description It read a hidden or veiled sheet, so only GMs see it.
                 * @enum {boolean}
                 */
                screened?: true;
            };
            offered?: {
                id: string;
                title: string;
                values: {
                    [key: string]: unknown;
                };
                ignored?: boolean;
            }[];
            /** @description The GM's effects for offered options. */
            prepared?: {
                [key: string]: components["schemas"]["StoredEffect"][];
            };
            picked: {
                id: string;
                title: string;
                values: {
                    [key: string]: unknown;
                };
                ignored?: boolean;
            }[];
            answers: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            defence?: {
                /** @description What gets through; by default, all of it. */
                damage?: "half" | number;
                avoidsCondition?: boolean;
                /** @description Nothing of the attack lands. */
                negates?: boolean;
                /** @description Who is hit instead. */
                takenBy?: string;
            };
            /** @description What the GM ruled that a hit does. Only GMs see this. */
            effects?: components["schemas"]["StoredEffect"][];
            /** @description The defences against it. Only GMs see this. */
            defences?: {
                id?: string;
                /** @description Who made it. */
                by?: string;
                protects: string;
                defence: {
                    /** @description What gets through; by default, all of it. */
                    damage?: "half" | number;
                    avoidsCondition?: boolean;
                    /** @description Nothing of the attack lands. */
                    negates?: boolean;
                    /** @description Who is hit instead. */
                    takenBy?: string;
                };
                /** @description What the attack was said to do, for one that turns out to have no effects. */
                presumed?: components["schemas"]["StoredEffect"][];
                /** @description It has met an earlier part of the same attack. */
                met?: boolean;
            }[];
        };
        /**
         * @description An open flow whose `kind` is `combat`.
         * @example {
         *       "id": "fight",
         *       "seq": 102,
         *       "machine": "combat-round",
         *       "step": "council",
         *       "at": "council",
         *       "revision": 102,
         *       "kind": "combat",
         *       "round": 1,
         *       "combatants": {
         *         "ada": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "bo": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "ghoul": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "hound": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "archer": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         }
         *       },
         *       "departed": {},
         *       "intents": {},
         *       "lastRound": {},
         *       "stack": [],
         *       "collisions": [],
         *       "ongoing": {}
         *     }
         */
        CombatFlow: {
            id: string;
            /** @description The seq of the event that opened it. */
            seq: number;
            machine: string;
            /** @description The machine's top-level state. */
            step: string;
            /** @description The machine's whole state, dotted. */
            at: string;
            /** @description Rises whenever `at` changes. */
            revision: number;
            /** @enum {string} */
            kind: "combat";
            name?: string;
            round: number;
            /** @enum {string} */
            track?: "fast" | "measured" | "heavy";
            combatants: {
                [key: string]: {
                    reactionSlots: number;
                    passed: boolean;
                    /** @description Joined after this round's Council. */
                    late?: boolean;
                    /** @description What the others can tell of a secret intent. */
                    perceived?: string;
                };
            };
            /** @description Who left this round, in case they come back. */
            departed: {
                [key: string]: {
                    reactionSlots: number;
                    passed: boolean;
                    /** @description Joined after this round's Council. */
                    late?: boolean;
                    /** @description What the others can tell of a secret intent. */
                    perceived?: string;
                };
            };
            intents: {
                [key: string]: {
                    id: string;
                    /** @description When it was declared. */
                    seq: number;
                    character: string;
                    /** @description For a group, all who act on it. */
                    members?: string[];
                    secret: boolean;
                    /** @enum {string} */
                    status: "declared" | "assessed" | "committed" | "begun" | "impossible" | "resolved";
                    text: string;
                    movement?: string;
                    notedReaction?: string;
                    /** @description The GM declared it, so nobody has to commit. */
                    byGm: boolean;
                    /** @description Its owner agrees beforehand, if the GM adds no cost, strain or stakes. */
                    commit?: boolean;
                    targets: string[];
                    /** @description The intents that it depends on. */
                    after: string[];
                    /** @description The intent that it answers. */
                    against?: string;
                    complexity?: number;
                    /**
                     * @description A reaction has none.
                     * @enum {string}
                     */
                    track?: "fast" | "measured" | "heavy";
                    /** @description Why the track is not the one that its Complexity gives. */
                    overridden?: string;
                    strain?: number;
                    cost?: components["schemas"]["StoredEffect"][];
                    stakes?: string;
                    /** @description For channelled work, the rounds left, counting this one. */
                    rounds?: number;
                    /** @description The ongoing effect that it leaves. */
                    lasts?: {
                        name: string;
                        upkeep?: components["schemas"]["StoredEffect"][];
                        rounds?: number;
                    };
                    /** @description The stability ruling for a move that resolves it. */
                    ruling?: {
                        [key: string]: unknown;
                    };
                    effects?: components["schemas"]["StoredEffect"][];
                    eachRound?: components["schemas"]["StoredEffect"][];
                    reaction?: {
                        trigger: string;
                        /** @enum {string} */
                        scope: "self" | "touch" | "single" | "multiple" | "area";
                        complexity: number;
                        /**
                         * @description It is a defence that was simply declared, and needed no leave.
                         * @enum {boolean}
                         */
                        atOnce?: true;
                    };
                    /** @description A warning: those of its dependencies that come in a later track. */
                    tooLate?: string[];
                    /** @description Its place in its side's order. */
                    rank?: number;
                    /** @description Channelled work whose owner was hit waits for the GM. */
                    revisit?: boolean;
                    /**
                     * @description A simultaneous blow felled its owner, and it still lands.
                     * @enum {boolean}
                     */
                    lastBlow?: true;
                    /** @description It lost an Active Contest. */
                    overcome?: boolean;
                    /** @description The flow of the move that is resolving it. */
                    move?: string;
                    /** @description The move that is to resolve it. */
                    planned?: {
                        move: string;
                        name: string;
                        attribute?: string;
                        declaration?: {
                            [key: string]: unknown;
                        };
                    };
                    defences?: {
                        id?: string;
                        /** @description Who made it. */
                        by?: string;
                        protects: string;
                        defence: {
                            /** @description What gets through; by default, all of it. */
                            damage?: "half" | number;
                            avoidsCondition?: boolean;
                            /** @description Nothing of the attack lands. */
                            negates?: boolean;
                            /** @description Who is hit instead. */
                            takenBy?: string;
                        };
                        /** @description What the attack was said to do, for one that turns out to have no effects. */
                        presumed?: components["schemas"]["StoredEffect"][];
                        /** @description It has met an earlier part of the same attack. */
                        met?: boolean;
                    }[];
                    /** @description Those whom it would hit, but who have left the fight. */
                    absent?: string[];
                    /** @enum {string} */
                    outcome?: "done" | "failed" | "cancelled" | "dropped" | "continued";
                };
            };
            /** @description The intents that can be repeated. */
            lastRound: {
                [key: string]: {
                    id: string;
                    /** @description When it was declared. */
                    seq: number;
                    character: string;
                    /** @description For a group, all who act on it. */
                    members?: string[];
                    secret: boolean;
                    /** @enum {string} */
                    status: "declared" | "assessed" | "committed" | "begun" | "impossible" | "resolved";
                    text: string;
                    movement?: string;
                    notedReaction?: string;
                    /** @description The GM declared it, so nobody has to commit. */
                    byGm: boolean;
                    /** @description Its owner agrees beforehand, if the GM adds no cost, strain or stakes. */
                    commit?: boolean;
                    targets: string[];
                    /** @description The intents that it depends on. */
                    after: string[];
                    /** @description The intent that it answers. */
                    against?: string;
                    complexity?: number;
                    /**
                     * @description A reaction has none.
                     * @enum {string}
                     */
                    track?: "fast" | "measured" | "heavy";
                    /** @description Why the track is not the one that its Complexity gives. */
                    overridden?: string;
                    strain?: number;
                    cost?: components["schemas"]["StoredEffect"][];
                    stakes?: string;
                    /** @description For channelled work, the rounds left, counting this one. */
                    rounds?: number;
                    /** @description The ongoing effect that it leaves. */
                    lasts?: {
                        name: string;
                        upkeep?: components["schemas"]["StoredEffect"][];
                        rounds?: number;
                    };
                    /** @description The stability ruling for a move that resolves it. */
                    ruling?: {
                        [key: string]: unknown;
                    };
                    effects?: components["schemas"]["StoredEffect"][];
                    eachRound?: components["schemas"]["StoredEffect"][];
                    reaction?: {
                        trigger: string;
                        /** @enum {string} */
                        scope: "self" | "touch" | "single" | "multiple" | "area";
                        complexity: number;
                        /**
                         * @description It is a defence that was simply declared, and needed no leave.
                         * @enum {boolean}
                         */
                        atOnce?: true;
                    };
                    /** @description A warning: those of its dependencies that come in a later track. */
                    tooLate?: string[];
                    /** @description Its place in its side's order. */
                    rank?: number;
                    /** @description Channelled work whose owner was hit waits for the GM. */
                    revisit?: boolean;
                    /**
                     * @description A simultaneous blow felled its owner, and it still lands.
                     * @enum {boolean}
                     */
                    lastBlow?: true;
                    /** @description It lost an Active Contest. */
                    overcome?: boolean;
                    /** @description The flow of the move that is resolving it. */
                    move?: string;
                    /** @description The move that is to resolve it. */
                    planned?: {
                        move: string;
                        name: string;
                        attribute?: string;
                        declaration?: {
                            [key: string]: unknown;
                        };
                    };
                    defences?: {
                        id?: string;
                        /** @description Who made it. */
                        by?: string;
                        protects: string;
                        defence: {
                            /** @description What gets through; by default, all of it. */
                            damage?: "half" | number;
                            avoidsCondition?: boolean;
                            /** @description Nothing of the attack lands. */
                            negates?: boolean;
                            /** @description Who is hit instead. */
                            takenBy?: string;
                        };
                        /** @description What the attack was said to do, for one that turns out to have no effects. */
                        presumed?: components["schemas"]["StoredEffect"][];
                        /** @description It has met an earlier part of the same attack. */
                        met?: boolean;
                    }[];
                    /** @description Those whom it would hit, but who have left the fight. */
                    absent?: string[];
                    /** @enum {string} */
                    outcome?: "done" | "failed" | "cancelled" | "dropped" | "continued";
                };
            };
            /** @description What is under way. Each entry pauses those before it. */
            stack: string[];
            /** @description A clash or contest that waits for dice or, once it has places, for a tie to be ruled on. */
            collision?: {
                /** @enum {string} */
                kind: "clash" | "contest";
                sides: {
                    intent: string;
                    attribute: string;
                    trained: boolean;
                    modifier?: number;
                    total?: number;
                }[];
                /** @description The intents from first to last; those that share a place are level. */
                places?: string[][];
            };
            collisions: {
                /** @enum {string} */
                kind: "clash" | "contest";
                /** @description The intents from first to last; those that share a place are level. */
                places: string[][];
            }[];
            ongoing: {
                [key: string]: {
                    id: string;
                    name: string;
                    /** @description Who keeps it up. */
                    character?: string;
                    secret: boolean;
                    targets: string[];
                    /** @description Targets who have left the fight. It lands on them again if they return. */
                    absent?: string[];
                    effects?: components["schemas"]["StoredEffect"][];
                    upkeep?: components["schemas"]["StoredEffect"][];
                    /** @description How many more times it applies; absent for no end. */
                    rounds?: number;
                    /** @description The last round in which it applied. */
                    settledIn?: number;
                };
            };
            /** @description Defences that wait for the next attack. Only GMs see them. */
            guards?: {
                id: string;
                /** @description Who made it. */
                by?: string;
                protects: string;
                defence: {
                    /** @description What gets through; by default, all of it. */
                    damage?: "half" | number;
                    avoidsCondition?: boolean;
                    /** @description Nothing of the attack lands. */
                    negates?: boolean;
                    /** @description Who is hit instead. */
                    takenBy?: string;
                };
                /** @description What the attack was said to do, for one that turns out to have no effects. */
                presumed?: components["schemas"]["StoredEffect"][];
                /** @description It has met an earlier part of the same attack. */
                met?: boolean;
            }[];
            /** @description For this round, a track closes once nothing is left in it. */
            autoAdvance?: boolean;
        };
        /**
         * @description An open flow whose `kind` is `essence`.
         * @example {
         *       "id": "b",
         *       "seq": 157,
         *       "machine": "essence-round",
         *       "step": "commandPhase",
         *       "at": "commandPhase",
         *       "revision": 157,
         *       "kind": "essence",
         *       "round": 1,
         *       "warriors": [
         *         "seer",
         *         "witch",
         *         "raider"
         *       ],
         *       "incantations": [],
         *       "incanted": [],
         *       "attuned": [],
         *       "commanded": [],
         *       "activated": [],
         *       "ready": []
         *     }
         */
        EssenceFlow: {
            id: string;
            /** @description The seq of the event that opened it. */
            seq: number;
            machine: string;
            /** @description The machine's top-level state. */
            step: string;
            /** @description The machine's whole state, dotted. */
            at: string;
            /** @description Rises whenever `at` changes. */
            revision: number;
            /** @enum {string} */
            kind: "essence";
            round: number;
            warriors: string[];
            /** @description Who has rolled for Attunement this round. */
            attuned: string[];
            /** @description Who has used a Command Ability this round. */
            commanded: string[];
            /** @description Who has had an Activation this round. */
            activated: string[];
            /** @description Whose player is done with this step. */
            ready: string[];
            /** @description Whose Activation it is. */
            active?: string;
            /** @description The Action under way. */
            action?: {
                text: string;
                spell?: string;
            };
            /** @description Those that hold for this Action, or wait for the next. */
            incantations: {
                spell: string;
                name: string;
                character: string;
            }[];
            /** @description All that have been cast in this Activation. */
            incanted: {
                spell: string;
                name: string;
                character: string;
            }[];
        };
        /**
         * @description An open flow whose `kind` is `mana`.
         * @example {
         *       "id": "mana-359",
         *       "seq": 359,
         *       "machine": "mana-casting",
         *       "step": "gathering",
         *       "at": "gathering.drawn",
         *       "revision": 361,
         *       "kind": "mana",
         *       "character": "jarrold"
         *     }
         */
        ManaFlow: {
            id: string;
            /** @description The seq of the event that opened it. */
            seq: number;
            machine: string;
            /** @description The machine's top-level state. */
            step: string;
            /** @description The machine's whole state, dotted. */
            at: string;
            /** @description Rises whenever `at` changes. */
            revision: number;
            /** @enum {string} */
            kind: "mana";
            character: string;
        };
        /**
         * history.rewound
         * @description Told as: GM takes back "Ada takes 1 Wound, and has 1 (A fall)": She held on.
         * @example {
         *       "seq": 17,
         *       "at": "2026-12-31T10:02:31.956Z",
         *       "type": "history.rewound",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "history.undo",
         *         "firstSeq": 15,
         *         "lastSeq": 17
         *       },
         *       "seat": "gm-92b49f57f286",
         *       "data": {
         *         "to": 12,
         *         "kind": "undo",
         *         "name": "GM",
         *         "what": "\"Ada takes 1 Wound, and has 1 (A fall)\"",
         *         "reason": "She held on"
         *       },
         *       "text": "GM takes back \"Ada takes 1 Wound, and has 1 (A fall)\": She held on.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "01d8f0222edc94cf197e8025d3ee68af4f10b1c8e681660e92aa4e089d84a3e5"
         *     }
         */
        HistoryRewoundEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.rewound";
            data: {
                to: number;
                /** @enum {string} */
                kind: "rewind" | "undo" | "amendment" | "redo";
                /** @description The name of the seat that did it. */
                name: string;
                /** @description The step or the moment, in words that the whole table may read. */
                what?: string;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.rewound";
        };
        /**
         * history.erased
         * @description Told as: Sam erases the command's copy of a note.
         * @example {
         *       "seq": 44,
         *       "at": "2026-12-31T10:02:32.715Z",
         *       "type": "history.erased",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "history.erase",
         *         "firstSeq": 43,
         *         "lastSeq": 45
         *       },
         *       "seat": "player-0c130f1f4b38",
         *       "data": {
         *         "seq": 33,
         *         "name": "Sam",
         *         "remains": {
         *           "seq": 33,
         *           "type": "command.accepted",
         *           "version": 1,
         *           "session": 1,
         *           "command": {
         *             "type": "note.add",
         *             "firstSeq": 33,
         *             "lastSeq": 34
         *           },
         *           "seat": "player-0c130f1f4b38",
         *           "data": {
         *             "type": "note.add",
         *             "erased": true
         *           },
         *           "audience": {
         *             "seats": [
         *               "player-0c130f1f4b38"
         *             ]
         *           },
         *           "at": "2026-12-31T10:02:32.527Z"
         *         }
         *       },
         *       "text": "Sam erases the command's copy of a note.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "608e4614429e0262268881a48a1593794f48d03fbf29df8752a02a29a83c7fc4"
         *     }
         */
        HistoryErasedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.erased";
            data: {
                /** @description Of the event whose words are gone. Drop any copy that you keep of it. */
                seq: number;
                /** @description The name of the seat that did it. A fork repeats an erasure without one. */
                name?: string;
                /** @description That event as it is stored from now on. */
                remains: {
                    type: string;
                } & {
                    [key: string]: unknown;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "history.erased";
        };
        /**
         * campaign.created
         * @description Told as: The campaign "Attacks and defences" begins.
         * @example {
         *       "seq": 2,
         *       "at": "2026-12-29T06:25:20.170Z",
         *       "type": "campaign.created",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "name": "Attacks and defences",
         *         "dice": "table",
         *         "settings": {
         *           "gmChecksEveryMove": false,
         *           "advantage": "keepBest",
         *           "timeSlotsPerDay": 3,
         *           "manaOverflow": "wound",
         *           "incantationLimit": "spell",
         *           "manaDraw": "full",
         *           "manaRefill": 0
         *         },
         *         "packs": [
         *           {
         *             "id": "basic-moves",
         *             "version": 2,
         *             "name": "Basic moves"
         *           },
         *           {
         *             "id": "magic-moves",
         *             "version": 2,
         *             "name": "Magic moves"
         *           }
         *         ]
         *       },
         *       "text": "The campaign \"Attacks and defences\" begins.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "acee68ec18e7976cd5cb02b20044913f1059f9e4b9c83558d62fedc6854788f4"
         *     }
         */
        CampaignCreatedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "campaign.created";
            data: {
                name: string;
                /** @enum {string} */
                dice: "server" | "table";
                settings: {
                    [key: string]: unknown;
                };
                packs: {
                    id: string;
                    version: number;
                    name: string;
                    /** @description A pack that is not built in, as JSON text, which keeps its order. */
                    source?: string;
                }[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "campaign.created";
        };
        /**
         * campaign.configured
         * @description Told as: The GM sets dice to "server".
         * @example {
         *       "seq": 378,
         *       "at": "2026-12-29T06:25:22.586Z",
         *       "type": "campaign.configured",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.configure",
         *         "firstSeq": 377,
         *         "lastSeq": 378
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "dice": "server"
         *       },
         *       "text": "The GM sets dice to \"server\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3110aaf98ca030a49a7c25128c230dbaca7960e2165b8d99da3aabdbfd17961d"
         *     }
         */
        CampaignConfiguredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "campaign.configured";
            data: {
                name?: string;
                /** @enum {string} */
                dice?: "server" | "table";
                settings?: {
                    [key: string]: unknown;
                };
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "campaign.configured";
        };
        /**
         * pack.installed
         * @description Told as: The table now plays with version 1 of "Omens".
         * @example {
         *       "seq": 119,
         *       "at": "2026-12-25T07:34:36.063Z",
         *       "type": "pack.installed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "pack.install",
         *         "firstSeq": 118,
         *         "lastSeq": 119
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "data": {
         *         "id": "omens",
         *         "version": 1,
         *         "name": "Omens",
         *         "source": "{\"id\":\"omens\",\"version\":1,\"name\":\"Omens\",\"alterations\":[{\"id\":\"red-sky\",\"name\":\"Red Sky\",\"alters\":\"read-the-street\",\"modifiers\":[{\"reason\":\"A red sky\",\"value\":1}]}]}"
         *       },
         *       "text": "The table now plays with version 1 of \"Omens\".",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "b6a689af62bf07d948d44946991f36696177be3d54e6b348a18eb18be140a506"
         *     }
         */
        PackInstalledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pack.installed";
            data: {
                id: string;
                version: number;
                name: string;
                /** @description A pack that is not built in, as JSON text, which keeps its order. */
                source?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack.installed";
        };
        /**
         * pack.removed
         * @description Told as: The table puts "Omens" away.
         * @example {
         *       "seq": 126,
         *       "at": "2026-12-25T07:34:36.096Z",
         *       "type": "pack.removed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "pack.remove",
         *         "firstSeq": 125,
         *         "lastSeq": 126
         *       },
         *       "seat": "gm-44eb4aa4c574",
         *       "data": {
         *         "id": "omens",
         *         "name": "Omens"
         *       },
         *       "text": "The table puts \"Omens\" away.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "e77d5203e835d23876efd22239e168311e122d463adfc4fb2de5cca705a720b2"
         *     }
         */
        PackRemovedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "pack.removed";
            data: {
                id: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack.removed";
        };
        /**
         * character.added
         * @description Told as: The Ghoul enters the story.
         * @example {
         *       "seq": 14,
         *       "at": "2026-12-29T06:25:20.810Z",
         *       "type": "character.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.add",
         *         "firstSeq": 13,
         *         "lastSeq": 14
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "characters": [
         *         {
         *           "id": "ghoul",
         *           "name": "The Ghoul"
         *         }
         *       ],
         *       "data": {
         *         "character": "ghoul",
         *         "sheet": {
         *           "id": "ghoul",
         *           "name": "The Ghoul",
         *           "side": "enemies",
         *           "hidden": false,
         *           "roles": [],
         *           "attributes": {},
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 3,
         *           "armor": 0,
         *           "conditions": [],
         *           "sanity": 5,
         *           "hollow": false,
         *           "timeSlots": 3,
         *           "proficiency": 2,
         *           "maxWounds": 12,
         *           "forward": []
         *         }
         *       },
         *       "text": "The Ghoul enters the story.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a76ac4060b3f334858f089e65baa91c788d4b342113a09ccab669515cf90884f"
         *     }
         */
        CharacterAddedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.added";
            data: {
                character: string;
                sheet: components["schemas"]["Sheet"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.added";
        };
        /**
         * character.changed
         * @description Told as: Sam changes Wren's sheet: inventory (gained "Rope" and "Iron key"; lost "Torch").
         * @example {
         *       "seq": 29,
         *       "at": "2026-12-31T09:14:10.354Z",
         *       "type": "character.changed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 28,
         *         "lastSeq": 29
         *       },
         *       "seat": "player-5be057810336",
         *       "characters": [
         *         {
         *           "id": "wren",
         *           "name": "Wren"
         *         }
         *       ],
         *       "data": {
         *         "character": "wren",
         *         "changes": {
         *           "inventory": [
         *             {
         *               "name": "Rope",
         *               "craft": "mundane",
         *               "flaws": [],
         *               "id": "rope"
         *             },
         *             {
         *               "name": "Iron key",
         *               "craft": "mundane",
         *               "flaws": [],
         *               "id": "iron-key"
         *             }
         *           ]
         *         },
         *         "details": {
         *           "inventory": [
         *             "gained \"Rope\" and \"Iron key\"",
         *             "lost \"Torch\""
         *           ]
         *         },
         *         "player": "Sam"
         *       },
         *       "text": "Sam changes Wren's sheet: inventory (gained \"Rope\" and \"Iron key\"; lost \"Torch\").",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "3baa34db09ed467b5d12f72e80ae863798a8cf3b5993fc9285c5d080f6c49fe7"
         *     }
         */
        CharacterChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.changed";
            data: {
                character: string;
                changes: {
                    resources?: {
                        [key: string]: number;
                    };
                    /** @description The most that this character can hold, of each resource that a pack gives a `max`. */
                    maxResources?: {
                        [key: string]: number;
                    };
                    wounds?: number;
                    maxWounds?: number;
                    down?: boolean;
                    damage?: number;
                    armor?: number;
                    conditions?: {
                        name: string;
                        /**
                         * Until the end of the
                         * @description What must end for the mark to go; `cleared` waits for the GM.
                         * @default scene
                         * @enum {string}
                         */
                        until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    forward?: {
                        /** @default 1 */
                        value: number;
                        /**
                         * Only when
                         * @description A flag that the declaration must set, such as `actingOnAnswers`.
                         */
                        only?: string;
                        /** @description The move that it waits for. */
                        move?: string;
                        /**
                         * Until the end of the
                         * @description If it is still unused when this ends, it is lost.
                         * @enum {string}
                         */
                        until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    ongoing?: {
                        /** @description One of the same name is replaced, so it does not stack with itself. */
                        name: string;
                        /** @default 1 */
                        value: number;
                        /** @description The only move that it counts for. */
                        move?: string;
                        /** @description It counts only for rolls with this attribute. */
                        attribute?: string;
                        /**
                         * Until the end of the
                         * @default scene
                         * @enum {string}
                         */
                        until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    sanity?: number;
                    hollow?: boolean;
                    /** @description Time Slots left today. */
                    timeSlots?: number;
                    manaTrack?: {
                        ticks: number;
                        size: number;
                    };
                    glyphs?: string[];
                    lockedGlyphs?: string[];
                    brieflyLocked?: string[];
                    glyphClocks?: {
                        glyph: string;
                        /** @default 0 */
                        segments: number;
                        /**
                         * @description Casts in which it counts as unlocked.
                         * @default 0
                         */
                        provisionalUses: number;
                    }[];
                    schools?: string[];
                    patterns?: {
                        id: string;
                        name: string;
                        intent: string;
                        /** @enum {string} */
                        school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                        glyphs: string[];
                        scale: {
                            effect: string;
                            range: string;
                            area: string;
                            duration: string;
                        };
                        /** @default [] */
                        tags: string[];
                        /** @description Its Spell Clock. */
                        segments: number;
                        /** @enum {string} */
                        status: "developing" | "provisional" | "mastered";
                        ruling?: {
                            /** @default 1 */
                            baseCost: number;
                            highlyAmbitious?: boolean;
                            outOfReady?: boolean;
                            beyondSafeTier?: boolean;
                        };
                        requirements?: string[];
                        flaw?: string;
                        /**
                         * @description It works when the GM confirms the requirements.
                         * @enum {string}
                         */
                        benefit?: "reduce-cost" | "ignore-complication";
                        /** @description What the Grimoire says can go wrong with it. */
                        riskSignature?: string;
                        /** @description What a hit with it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                    }[];
                    grimoire?: {
                        pattern: string;
                        name: string;
                        /** @enum {string} */
                        status: "developing" | "provisional" | "mastered";
                    }[];
                    projects?: {
                        id: string;
                        name: string;
                        /**
                         * @default mundane
                         * @enum {string}
                         */
                        craft: "mundane" | "alchemy" | "artifice";
                        /** @description What it does when it is used. */
                        effect?: string;
                        /** @description What using it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                        /** @description The inscribed spell, by its id in the maker's Grimoire. */
                        formula?: string;
                        glyphs?: string[];
                        /**
                         * @description Written, for a Mastered inscription.
                         * @enum {string}
                         */
                        riskSignature?: "written" | "improvised";
                        /** @description What the Grimoire says of that risk. */
                        risk?: string;
                        /** @default [] */
                        flaws: string[];
                        complexity: number;
                        /** @default 0 */
                        progress: number;
                    }[];
                    inventory?: {
                        id: string;
                        name: string;
                        /**
                         * @default mundane
                         * @enum {string}
                         */
                        craft: "mundane" | "alchemy" | "artifice";
                        /** @description What it does when it is used. */
                        effect?: string;
                        /** @description What using it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                        /** @description The inscribed spell, by its id in the maker's Grimoire. */
                        formula?: string;
                        glyphs?: string[];
                        /**
                         * @description Written, for a Mastered inscription.
                         * @enum {string}
                         */
                        riskSignature?: "written" | "improvised";
                        /** @description What the Grimoire says of that risk. */
                        risk?: string;
                        /** @default [] */
                        flaws: string[];
                    }[];
                    /** @description The Alchemical Recipes that the character has. */
                    recipes?: string[];
                    /** @description What each does, where that is known. */
                    recipeEffects?: {
                        name: string;
                        /** @description What a brew of it does to its targets. */
                        effects: components["schemas"]["StoredEffect"][];
                    }[];
                    proficiency?: number;
                    combat?: {
                        mainIntents?: number;
                        reactionSlots?: number;
                        clashBonus?: number;
                        winsTies?: boolean;
                        /** @description -1 makes each Main Intent a track faster. */
                        trackShift?: number;
                    };
                    essence?: {
                        /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                        spellcaster?: number;
                        /** @description Without it, distance is no bar. */
                        commandRange?: number;
                        /** @description The Character battlefield role. */
                        character: boolean;
                        broken: boolean;
                        pool: number;
                        spells: {
                            id: string;
                            name: string;
                            /** @enum {string} */
                            type: "commandAbility" | "incantation" | "uniqueAction";
                            cost: number;
                            /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                            criteria?: string;
                            effects?: components["schemas"]["StoredEffect"][];
                        }[];
                    };
                    mage?: {
                        skill: number;
                        life: number;
                        /** @description What a veiled mage has lost and not regained. The table sees that they are hurt. */
                        lifeLost?: number;
                        spellBook: {
                            name: string;
                            cost: string;
                            permanent: boolean;
                            sacrificeFor?: string;
                            tapFor?: string;
                            effects?: components["schemas"]["StoredEffect"][];
                        }[];
                        /** @description Those that the mage controls. */
                        permanents: {
                            id: string;
                            name: string;
                            sacrificeFor?: string;
                            tapFor?: string;
                            tapped?: boolean;
                        }[];
                        /** @description Where the mage last drew. */
                        place?: string;
                        /** @description This round's fresh cards. */
                        hand: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        kept: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        /** @description The home deck of each kept card. */
                        keptFrom: string[];
                        /** @description Mana that permanents have made this round. */
                        floating: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        /** @description What the mage had used when Carry it forward last ended their mana round. */
                        used?: {
                            /** @description Which round of which fight. */
                            round: string;
                            drew: boolean;
                            /** @description The permanents that made their mana. */
                            tapped: string[];
                        };
                    };
                    id?: string;
                    name?: string;
                    side?: string;
                    /** @description Those who were added by count share one. */
                    group?: string;
                    hidden?: boolean;
                    /**
                     * @description The table sees it, but gets its alias for a name, and 0 or nothing for each of its numbers.
                     * @enum {boolean}
                     */
                    veiled?: true;
                    /** @description What the table calls it while it is veiled. */
                    alias?: string;
                    description?: string;
                    roles?: string[];
                    attributes?: {
                        [key: string]: number;
                    };
                    /** @description Only for a seat from which it is veiled: it has Wounds, or has lost life. */
                    hurt?: boolean;
                };
                /** @enum {string} */
                lifted?: "maxWounds";
                /** @description For each list or part in `changes`: what came, went or changed in it, in words. */
                details?: {
                    [key: string]: string[];
                };
                /** @description The name of the player's seat that made the change, if no GM did. */
                player?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.changed";
        };
        /**
         * character.concealed
         * @description Told as: Spy passes out of sight.
         * @example {
         *       "seq": 808,
         *       "at": "2026-12-25T06:01:41.751Z",
         *       "type": "character.concealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 807,
         *         "lastSeq": 809
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "spy",
         *           "name": "Spy"
         *         }
         *       ],
         *       "data": {
         *         "character": "spy"
         *       },
         *       "text": "Spy passes out of sight.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "67cd19dae743b084c94b6710e52d13c723881069dce3b68aa029200ce785ca90"
         *     }
         */
        CharacterConcealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.concealed";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.concealed";
        };
        /**
         * character.revealed
         * @description Told as: Lurker is revealed.
         * @example {
         *       "seq": 428,
         *       "at": "2026-12-25T06:01:40.151Z",
         *       "type": "character.revealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 426,
         *         "lastSeq": 428
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "lurker",
         *           "name": "Lurker"
         *         }
         *       ],
         *       "data": {
         *         "character": "lurker",
         *         "sheet": {
         *           "id": "lurker",
         *           "name": "Lurker",
         *           "side": "party",
         *           "hidden": false,
         *           "roles": [
         *             "student",
         *             "caster"
         *           ],
         *           "attributes": {},
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 2,
         *           "armor": 1,
         *           "proficiency": 2,
         *           "sanity": 5,
         *           "hollow": false,
         *           "conditions": [],
         *           "timeSlots": 3,
         *           "forward": [],
         *           "manaTrack": {
         *             "ticks": 0,
         *             "size": 4
         *           },
         *           "glyphs": [
         *             "faden",
         *             "stoss",
         *             "wacht",
         *             "anker",
         *             "kreis"
         *           ],
         *           "lockedGlyphs": [],
         *           "glyphClocks": [],
         *           "schools": [],
         *           "patterns": [],
         *           "grimoire": [],
         *           "projects": [],
         *           "inventory": [],
         *           "recipes": []
         *         }
         *       },
         *       "text": "Lurker is revealed.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "491e80e874b6e8e46ceff395d4ed2becea165e4b1bbe7bf9b92d214da875fe19"
         *     }
         */
        CharacterRevealedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.revealed";
            data: {
                character: string;
                sheet: components["schemas"]["Sheet"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.revealed";
        };
        /**
         * character.removed
         * @description Told as: The lurker leaves the story.
         * @example {
         *       "seq": 623,
         *       "at": "2026-12-25T06:01:41.058Z",
         *       "type": "character.removed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 619,
         *         "lastSeq": 623
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "lurker",
         *           "name": "The lurker"
         *         }
         *       ],
         *       "data": {
         *         "character": "lurker"
         *       },
         *       "text": "The lurker leaves the story.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "6c6b58ad71b059a443ee50a4e705161518fad2c327a689bc61e2eabcc3749956"
         *     }
         */
        CharacterRemovedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.removed";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.removed";
        };
        /**
         * character.sighted
         * @description Told as: A robed figure comes into view.
         * @example {
         *       "seq": 11,
         *       "at": "2026-12-31T08:58:34.340Z",
         *       "type": "character.sighted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.add",
         *         "firstSeq": 9,
         *         "lastSeq": 11
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "characters": [
         *         {
         *           "id": "a-robed-figure",
         *           "name": "A robed figure"
         *         }
         *       ],
         *       "data": {
         *         "character": "a-robed-figure"
         *       },
         *       "text": "A robed figure comes into view.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "a02d4a9dc2e3be0acf7b1b29f784a987c636bfa61d51cf54b397046fed95d5cb"
         *     }
         */
        CharacterSightedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.sighted";
            data: {
                character: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.sighted";
        };
        /**
         * character.veiled
         * @description Told as: The GM draws a veil over Hound 1.
         * @example {
         *       "seq": 16,
         *       "at": "2026-12-31T08:58:34.362Z",
         *       "type": "character.veiled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 15,
         *         "lastSeq": 16
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "characters": [
         *         {
         *           "id": "hound-1",
         *           "name": "Hound 1"
         *         }
         *       ],
         *       "data": {
         *         "character": "hound-1",
         *         "alias": "Hound 1"
         *       },
         *       "text": "The GM draws a veil over Hound 1.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "52c9cdc488d3f263aa17c4f608e1372128c45b8ca2461c456083e2fc61dfa27f"
         *     }
         */
        CharacterVeiledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.veiled";
            data: {
                character: string;
                alias: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.veiled";
        };
        /**
         * character.unveiled
         * @description Told as: A robed figure is unveiled as Vorgath.
         * @example {
         *       "seq": 37,
         *       "at": "2026-12-31T08:58:34.486Z",
         *       "type": "character.unveiled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 36,
         *         "lastSeq": 37
         *       },
         *       "seat": "gm-53b9536abac3",
         *       "characters": [
         *         {
         *           "id": "a-robed-figure",
         *           "name": "Vorgath"
         *         }
         *       ],
         *       "data": {
         *         "character": "a-robed-figure",
         *         "sheet": {
         *           "id": "a-robed-figure",
         *           "name": "Vorgath",
         *           "side": "opposition",
         *           "hidden": false,
         *           "roles": [],
         *           "attributes": {},
         *           "resources": {},
         *           "wounds": 2,
         *           "down": false,
         *           "damage": 1,
         *           "armor": 1,
         *           "conditions": [],
         *           "sanity": 5,
         *           "hollow": false,
         *           "timeSlots": 3,
         *           "proficiency": 2,
         *           "alias": "A robed figure",
         *           "maxWounds": 9,
         *           "forward": []
         *         }
         *       },
         *       "text": "A robed figure is unveiled as Vorgath.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "df15da922bb3e260447dde4fff4ab29873d6d2e2b6a22528adc496f288727303"
         *     }
         */
        CharacterUnveiledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.unveiled";
            data: {
                character: string;
                sheet: components["schemas"]["Sheet"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.unveiled";
        };
        /**
         * character.proposed
         * @description Told as: Sam asks to play Pip.
         * @example {
         *       "seq": 13,
         *       "at": "2026-12-31T09:14:10.057Z",
         *       "type": "character.proposed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.propose",
         *         "firstSeq": 12,
         *         "lastSeq": 13
         *       },
         *       "seat": "player-5be057810336",
         *       "data": {
         *         "character": "pip",
         *         "player": "Sam",
         *         "sheet": {
         *           "id": "pip",
         *           "name": "Pip",
         *           "side": "party",
         *           "hidden": false,
         *           "roles": [
         *             "student",
         *             "caster"
         *           ],
         *           "attributes": {},
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 1,
         *           "armor": 0,
         *           "conditions": [],
         *           "sanity": 5,
         *           "hollow": false,
         *           "timeSlots": 3,
         *           "proficiency": 2,
         *           "forward": [],
         *           "manaTrack": {
         *             "ticks": 0,
         *             "size": 4
         *           },
         *           "glyphs": [
         *             "faden",
         *             "stoss",
         *             "wacht",
         *             "anker",
         *             "kreis"
         *           ],
         *           "lockedGlyphs": [],
         *           "glyphClocks": [],
         *           "schools": [],
         *           "patterns": [],
         *           "grimoire": [],
         *           "projects": [],
         *           "inventory": [],
         *           "recipes": []
         *         }
         *       },
         *       "text": "Sam asks to play Pip.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "81570cecd36ccdc47a91bb9ca2b6b09cfd1a0a1a1c616b6fe56b9c9a95fc9d83"
         *     }
         */
        CharacterProposedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.proposed";
            data: {
                /** @description The proposal's id. */
                character: string;
                /** @description The name of the seat that asks. */
                player: string;
                sheet: components["schemas"]["Sheet"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.proposed";
        };
        /**
         * character.approved
         * @description Told as: The GM approves Wren, with changes. Attributes, physical: 3 → 2; Attributes, wilpower: 1 → 0; Attributes, willpower: none → 1; Mana track, size: 4 → 5.
         * @example {
         *       "seq": 20,
         *       "at": "2026-12-31T09:14:10.210Z",
         *       "type": "character.approved",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.approve",
         *         "firstSeq": 18,
         *         "lastSeq": 21
         *       },
         *       "seat": "gm-a4fcfbb5fd6e",
         *       "data": {
         *         "character": "wren",
         *         "name": "Wren",
         *         "changes": [
         *           "Attributes, physical: 3 → 2",
         *           "Attributes, wilpower: 1 → 0",
         *           "Attributes, willpower: none → 1",
         *           "Mana track, size: 4 → 5"
         *         ]
         *       },
         *       "text": "The GM approves Wren, with changes. Attributes, physical: 3 → 2; Attributes, wilpower: 1 → 0; Attributes, willpower: none → 1; Mana track, size: 4 → 5.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "940130da4c72bb1d4e36a0cc89d2d7becddc264de6a89c6d2623b0c6782bbcd2"
         *     }
         */
        CharacterApprovedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.approved";
            data: {
                /** @description The proposal's id. */
                character: string;
                name: string;
                /** @description What the GM changed, in words. */
                changes: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.approved";
        };
        /**
         * character.declined
         * @description Told as: The GM declines Old Gruff: One each, for now.
         * @example {
         *       "seq": 17,
         *       "at": "2026-12-31T09:14:10.126Z",
         *       "type": "character.declined",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.decline",
         *         "firstSeq": 16,
         *         "lastSeq": 17
         *       },
         *       "seat": "gm-a4fcfbb5fd6e",
         *       "data": {
         *         "character": "old-gruff",
         *         "name": "Old Gruff",
         *         "reason": "One each, for now"
         *       },
         *       "text": "The GM declines Old Gruff: One each, for now.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "a23374fe4f0f776a882b2e1c2b177354f06296d9eb5e849ab7cb65257858d5ad"
         *     }
         */
        CharacterDeclinedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.declined";
            data: {
                /** @description The proposal's id. */
                character: string;
                name: string;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.declined";
        };
        /**
         * character.withdrawn
         * @description Told as: The proposal of Pip is withdrawn.
         * @example {
         *       "seq": 15,
         *       "at": "2026-12-31T09:14:10.096Z",
         *       "type": "character.withdrawn",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.withdraw",
         *         "firstSeq": 14,
         *         "lastSeq": 15
         *       },
         *       "seat": "player-5be057810336",
         *       "data": {
         *         "character": "pip",
         *         "name": "Pip"
         *       },
         *       "text": "The proposal of Pip is withdrawn.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "20ec3df13179ad03ee3e03050cb0dfeb7dd9c5830f2f4676623f0c4ed837e9f0"
         *     }
         */
        CharacterWithdrawnEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.withdrawn";
            data: {
                /** @description The proposal's id. */
                character: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.withdrawn";
        };
        /**
         * character.fitted
         * @description Told as: The rules bring Ada's sheet up to date: might 1; hp 7 of 7; stress 0 of 3.
         * @example {
         *       "seq": 9,
         *       "at": "2026-12-31T10:06:25.187Z",
         *       "type": "character.fitted",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "pack.install",
         *         "firstSeq": 7,
         *         "lastSeq": 9
         *       },
         *       "seat": "gm-5ac7149a2cbf",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "changes": {
         *           "attributes": {
         *             "might": 1
         *           },
         *           "resources": {
         *             "stress": 0,
         *             "hp": 7
         *           },
         *           "maxResources": {
         *             "stress": 3,
         *             "hp": 7
         *           }
         *         },
         *         "details": [
         *           "might 1",
         *           "hp 7 of 7",
         *           "stress 0 of 3"
         *         ]
         *       },
         *       "text": "The rules bring Ada's sheet up to date: might 1; hp 7 of 7; stress 0 of 3.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "a4dc96621b4278e915ce9df581dee50ba5c12b5a5f06456041ab5bf9f673f924"
         *     }
         */
        CharacterFittedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.fitted";
            data: {
                character: string;
                changes: {
                    resources?: {
                        [key: string]: number;
                    };
                    /** @description The most that this character can hold, of each resource that a pack gives a `max`. */
                    maxResources?: {
                        [key: string]: number;
                    };
                    wounds?: number;
                    maxWounds?: number;
                    down?: boolean;
                    damage?: number;
                    armor?: number;
                    conditions?: {
                        name: string;
                        /**
                         * Until the end of the
                         * @description What must end for the mark to go; `cleared` waits for the GM.
                         * @default scene
                         * @enum {string}
                         */
                        until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    forward?: {
                        /** @default 1 */
                        value: number;
                        /**
                         * Only when
                         * @description A flag that the declaration must set, such as `actingOnAnswers`.
                         */
                        only?: string;
                        /** @description The move that it waits for. */
                        move?: string;
                        /**
                         * Until the end of the
                         * @description If it is still unused when this ends, it is lost.
                         * @enum {string}
                         */
                        until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    ongoing?: {
                        /** @description One of the same name is replaced, so it does not stack with itself. */
                        name: string;
                        /** @default 1 */
                        value: number;
                        /** @description The only move that it counts for. */
                        move?: string;
                        /** @description It counts only for rolls with this attribute. */
                        attribute?: string;
                        /**
                         * Until the end of the
                         * @default scene
                         * @enum {string}
                         */
                        until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    sanity?: number;
                    hollow?: boolean;
                    /** @description Time Slots left today. */
                    timeSlots?: number;
                    manaTrack?: {
                        ticks: number;
                        size: number;
                    };
                    glyphs?: string[];
                    lockedGlyphs?: string[];
                    brieflyLocked?: string[];
                    glyphClocks?: {
                        glyph: string;
                        /** @default 0 */
                        segments: number;
                        /**
                         * @description Casts in which it counts as unlocked.
                         * @default 0
                         */
                        provisionalUses: number;
                    }[];
                    schools?: string[];
                    patterns?: {
                        id: string;
                        name: string;
                        intent: string;
                        /** @enum {string} */
                        school: "projection" | "alteration" | "dimensionalism" | "divination" | "illusionism" | "animation" | "abjuration" | "soul-magic";
                        glyphs: string[];
                        scale: {
                            effect: string;
                            range: string;
                            area: string;
                            duration: string;
                        };
                        /** @default [] */
                        tags: string[];
                        /** @description Its Spell Clock. */
                        segments: number;
                        /** @enum {string} */
                        status: "developing" | "provisional" | "mastered";
                        ruling?: {
                            /** @default 1 */
                            baseCost: number;
                            highlyAmbitious?: boolean;
                            outOfReady?: boolean;
                            beyondSafeTier?: boolean;
                        };
                        requirements?: string[];
                        flaw?: string;
                        /**
                         * @description It works when the GM confirms the requirements.
                         * @enum {string}
                         */
                        benefit?: "reduce-cost" | "ignore-complication";
                        /** @description What the Grimoire says can go wrong with it. */
                        riskSignature?: string;
                        /** @description What a hit with it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                    }[];
                    grimoire?: {
                        pattern: string;
                        name: string;
                        /** @enum {string} */
                        status: "developing" | "provisional" | "mastered";
                    }[];
                    projects?: {
                        id: string;
                        name: string;
                        /**
                         * @default mundane
                         * @enum {string}
                         */
                        craft: "mundane" | "alchemy" | "artifice";
                        /** @description What it does when it is used. */
                        effect?: string;
                        /** @description What using it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                        /** @description The inscribed spell, by its id in the maker's Grimoire. */
                        formula?: string;
                        glyphs?: string[];
                        /**
                         * @description Written, for a Mastered inscription.
                         * @enum {string}
                         */
                        riskSignature?: "written" | "improvised";
                        /** @description What the Grimoire says of that risk. */
                        risk?: string;
                        /** @default [] */
                        flaws: string[];
                        complexity: number;
                        /** @default 0 */
                        progress: number;
                    }[];
                    inventory?: {
                        id: string;
                        name: string;
                        /**
                         * @default mundane
                         * @enum {string}
                         */
                        craft: "mundane" | "alchemy" | "artifice";
                        /** @description What it does when it is used. */
                        effect?: string;
                        /** @description What using it does to its targets. */
                        effects?: components["schemas"]["StoredEffect"][];
                        /** @description The inscribed spell, by its id in the maker's Grimoire. */
                        formula?: string;
                        glyphs?: string[];
                        /**
                         * @description Written, for a Mastered inscription.
                         * @enum {string}
                         */
                        riskSignature?: "written" | "improvised";
                        /** @description What the Grimoire says of that risk. */
                        risk?: string;
                        /** @default [] */
                        flaws: string[];
                    }[];
                    /** @description The Alchemical Recipes that the character has. */
                    recipes?: string[];
                    /** @description What each does, where that is known. */
                    recipeEffects?: {
                        name: string;
                        /** @description What a brew of it does to its targets. */
                        effects: components["schemas"]["StoredEffect"][];
                    }[];
                    proficiency?: number;
                    combat?: {
                        mainIntents?: number;
                        reactionSlots?: number;
                        clashBonus?: number;
                        winsTies?: boolean;
                        /** @description -1 makes each Main Intent a track faster. */
                        trackShift?: number;
                    };
                    essence?: {
                        /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                        spellcaster?: number;
                        /** @description Without it, distance is no bar. */
                        commandRange?: number;
                        /** @description The Character battlefield role. */
                        character: boolean;
                        broken: boolean;
                        pool: number;
                        spells: {
                            id: string;
                            name: string;
                            /** @enum {string} */
                            type: "commandAbility" | "incantation" | "uniqueAction";
                            cost: number;
                            /** @description When an Incantation may be cast. Casting it asserts that they are met. */
                            criteria?: string;
                            effects?: components["schemas"]["StoredEffect"][];
                        }[];
                    };
                    mage?: {
                        skill: number;
                        life: number;
                        /** @description What a veiled mage has lost and not regained. The table sees that they are hurt. */
                        lifeLost?: number;
                        spellBook: {
                            name: string;
                            cost: string;
                            permanent: boolean;
                            sacrificeFor?: string;
                            tapFor?: string;
                            effects?: components["schemas"]["StoredEffect"][];
                        }[];
                        /** @description Those that the mage controls. */
                        permanents: {
                            id: string;
                            name: string;
                            sacrificeFor?: string;
                            tapFor?: string;
                            tapped?: boolean;
                        }[];
                        /** @description Where the mage last drew. */
                        place?: string;
                        /** @description This round's fresh cards. */
                        hand: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        kept: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        /** @description The home deck of each kept card. */
                        keptFrom: string[];
                        /** @description Mana that permanents have made this round. */
                        floating: ("W" | "U" | "B" | "R" | "G" | "C")[];
                        /** @description What the mage had used when Carry it forward last ended their mana round. */
                        used?: {
                            /** @description Which round of which fight. */
                            round: string;
                            drew: boolean;
                            /** @description The permanents that made their mana. */
                            tapped: string[];
                        };
                    };
                    id?: string;
                    name?: string;
                    side?: string;
                    /** @description Those who were added by count share one. */
                    group?: string;
                    hidden?: boolean;
                    /**
                     * @description The table sees it, but gets its alias for a name, and 0 or nothing for each of its numbers.
                     * @enum {boolean}
                     */
                    veiled?: true;
                    /** @description What the table calls it while it is veiled. */
                    alias?: string;
                    description?: string;
                    roles?: string[];
                    attributes?: {
                        [key: string]: number;
                    };
                    /** @description Only for a seat from which it is veiled: it has Wounds, or has lost life. */
                    hurt?: boolean;
                };
                /** @description The changes, in words. */
                details: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.fitted";
        };
        /**
         * note.added
         * @description Told as: Mia whispers to Bo: The key is false.
         * @example {
         *       "seq": 18,
         *       "at": "2026-12-31T09:12:50.450Z",
         *       "type": "note.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "note.add",
         *         "firstSeq": 17,
         *         "lastSeq": 18
         *       },
         *       "seat": "player-0dd777df4873",
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "data": {
         *         "text": "The key is false",
         *         "to": [
         *           "bo"
         *         ],
         *         "from": "Mia"
         *       },
         *       "text": "Mia whispers to Bo: The key is false.",
         *       "telling": "beat",
         *       "secret": true,
         *       "hash": "e6bee23534c7409c892389a519f4a8a0c4546116aaaded3e8b90b7f923523a39"
         *     }
         */
        NoteAddedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "note.added";
            data: {
                text: string;
                /** @description For a whisper: the characters who hear it. */
                to?: string[];
                /** @description For a whisper: the name of its writer's seat. */
                from?: string;
                /**
                 * @description Its words have been erased, and `text` is empty.
                 * @enum {boolean}
                 */
                erased?: true;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "note.added";
        };
        /**
         * formula.rolled
         * @description Told as: Ada rolls 4d6kh3 + physical (The climb): [4, 5, 3; dropped 3] + 2 = 14.
         * @example {
         *       "seq": 11,
         *       "at": "2026-12-31T09:07:41.446Z",
         *       "type": "formula.rolled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "dice.roll",
         *         "firstSeq": 9,
         *         "lastSeq": 11
         *       },
         *       "seat": "player-a581c594ae05",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "formula": "4d6kh3 + physical",
         *         "reason": "The climb",
         *         "character": "ada",
         *         "thrown": "4d6kh3 + 2",
         *         "source": "server",
         *         "dice": [
         *           4,
         *           5,
         *           3,
         *           3
         *         ],
         *         "dropped": [
         *           3
         *         ],
         *         "working": "[4, 5, 3; dropped 3] + 2",
         *         "total": 14
         *       },
         *       "text": "Ada rolls 4d6kh3 + physical (The climb): [4, 5, 3; dropped 3] + 2 = 14.",
         *       "telling": "beat",
         *       "secret": false,
         *       "hash": "e00831a565a73ebc04ce73825b5878175c6a971e17f1a009300f9c8ac20f8aaf"
         *     }
         */
        FormulaRolledEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "formula.rolled";
            data: {
                /** @description As it was written. */
                formula: string;
                reason?: string;
                character?: string;
                /** @description The seat's name, for a roll that is no character's. */
                roller?: string;
                /** @description The formula with numbers in place of its names. The audit works the total out from it. */
                thrown: string;
                /** @enum {string} */
                source: "server" | "entered";
                /** @description As in `dice.rolled`: a Fudge die is a d3, and a d66 is two d6. */
                dice: number[];
                /** @description The places in `dice`, from 0, of those that do not count. */
                dropped: number[];
                /** @description The formula with the faces in place of its dice. */
                working: string;
                total: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "formula.rolled";
        };
        /**
         * command.accepted
         * @description Told as: The command combat.declare is accepted.
         * @example {
         *       "seq": 398,
         *       "at": "2026-12-25T06:01:39.981Z",
         *       "type": "command.accepted",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 398,
         *         "lastSeq": 404
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "type": "combat.declare",
         *         "flow": "f",
         *         "character": "guard",
         *         "intent": "lurk",
         *         "text": "The lurk",
         *         "complexity": 1,
         *         "secret": true,
         *         "perceived": "He shifts his weight",
         *         "stakes": "Lurking",
         *         "targets": [
         *           "mira"
         *         ],
         *         "effects": [
         *           {
         *             "type": "damage",
         *             "amount": 2
         *           }
         *         ]
         *       },
         *       "text": "The command combat.declare is accepted.",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "8d218c667ee2f6a67de5fcf3ef2da40cad75d16a4565b134a27af0d6ab7289a4"
         *     }
         */
        CommandAcceptedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "command.accepted";
            /** @description The command as it was sent. */
            data: {
                type: string;
            } & {
                [key: string]: unknown;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "command.accepted";
        };
        /**
         * command.warned
         * @description Told as: No pack in play has the attribute "wilpower". Did you mean "willpower"?
         * @example {
         *       "seq": 9,
         *       "at": "2026-12-31T09:14:09.950Z",
         *       "type": "command.warned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "character.propose",
         *         "firstSeq": 7,
         *         "lastSeq": 9
         *       },
         *       "seat": "player-5be057810336",
         *       "data": {
         *         "warnings": [
         *           {
         *             "code": "unknown-attribute",
         *             "message": "No pack in play has the attribute \"wilpower\". Did you mean \"willpower\"?",
         *             "path": "attributes.wilpower",
         *             "nearest": "willpower"
         *           }
         *         ]
         *       },
         *       "text": "No pack in play has the attribute \"wilpower\". Did you mean \"willpower\"?",
         *       "telling": "bookkeeping",
         *       "secret": true,
         *       "hash": "c3fa13f15f01a8011f2d42749351c6d9bc539a986d46319533f6755b5250322a"
         *     }
         */
        CommandWarnedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "command.warned";
            data: {
                /** @description What the sender may not have meant. */
                warnings: components["schemas"]["Warning"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "command.warned";
        };
        /**
         * @description Something in an accepted command that its sender may not have meant.
         * @example {
         *       "code": "unknown-attribute",
         *       "message": "No pack in play has the attribute \"wilpower\". Did you mean \"willpower\"?",
         *       "path": "attributes.wilpower",
         *       "nearest": "willpower"
         *     }
         */
        Warning: {
            /** @description Its kind, such as `unknown-attribute`. Later releases add kinds. */
            code: string;
            /** @description A sentence for whoever sent the command. */
            message: string;
            /** @description The field that it is about, such as `attributes.wilpower`. */
            path?: string;
            /** @description The known name that was probably meant. */
            nearest?: string;
        };
        /**
         * campaign.inherited
         * @description Told as: The campaign "Every kind of event" goes on from here as a fork.
         * @example {
         *       "seq": 43,
         *       "at": "2026-12-25T06:01:38.669Z",
         *       "type": "campaign.inherited",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "campaign.inherit",
         *         "firstSeq": 40,
         *         "lastSeq": 43
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "way": "fork",
         *         "name": "Every kind of event"
         *       },
         *       "text": "The campaign \"Every kind of event\" goes on from here as a fork.",
         *       "telling": "headline",
         *       "secret": false,
         *       "hash": "66dd76acf24cb5aab9c57e12314afc4a21a205b9b9181af0ee83586ab8bebe13"
         *     }
         */
        CampaignInheritedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "campaign.inherited";
            data: {
                /** @enum {string} */
                way: "fork" | "import";
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "campaign.inherited";
        };
        /**
         * seat.added
         * @description Told as: GM takes a seat as a GM.
         * @example {
         *       "seq": 3,
         *       "at": "2026-12-29T06:25:20.170Z",
         *       "type": "seat.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-2dc85f14994f",
         *       "data": {
         *         "id": "gm-2dc85f14994f",
         *         "name": "GM",
         *         "role": "gm",
         *         "characters": []
         *       },
         *       "text": "GM takes a seat as a GM.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "abbbf5ce4c499cf224bef54d0f928f0ac095a9b78b3561655b6782859160dff8"
         *     }
         */
        SeatAddedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "seat.added";
            data: {
                id: string;
                name: string;
                /** @enum {string} */
                role: "gm" | "player" | "spectator";
                characters: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat.added";
        };
        /**
         * seat.changed
         * @description Told as: Robin now plays ada.
         * @example {
         *       "seq": 35,
         *       "at": "2026-12-25T06:01:38.611Z",
         *       "type": "seat.changed",
         *       "version": 1,
         *       "session": 2,
         *       "command": {
         *         "type": "seat.change",
         *         "firstSeq": 34,
         *         "lastSeq": 35
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "ada"
         *         }
         *       ],
         *       "data": {
         *         "id": "player-25d486be12b8",
         *         "name": "Robin",
         *         "role": "player",
         *         "characters": [
         *           "ada"
         *         ]
         *       },
         *       "text": "Robin now plays ada.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "6478a7a8179e3af337308aded6f678a6fa38968feac5f3b00562c539bf4e765b"
         *     }
         */
        SeatChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "seat.changed";
            data: {
                id: string;
                name: string;
                /** @enum {string} */
                role: "gm" | "player" | "spectator";
                characters: string[];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat.changed";
        };
        /**
         * seat.tokenReplaced
         * @description Told as: Robin gets a new token.
         * @example {
         *       "seq": 37,
         *       "at": "2026-12-25T06:01:38.624Z",
         *       "type": "seat.tokenReplaced",
         *       "version": 1,
         *       "session": 2,
         *       "command": {
         *         "type": "seat.replaceToken",
         *         "firstSeq": 36,
         *         "lastSeq": 37
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "id": "player-25d486be12b8",
         *         "name": "Robin",
         *         "byAdmin": false
         *       },
         *       "text": "Robin gets a new token.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "607742762b4d9692237b6cefbf533016fdefbe1684dc6f4a707559d033684c68"
         *     }
         */
        SeatTokenReplacedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "seat.tokenReplaced";
            data: {
                id: string;
                name: string;
                byAdmin: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat.tokenReplaced";
        };
        /**
         * seat.removed
         * @description Told as: Robin leaves the table.
         * @example {
         *       "seq": 39,
         *       "at": "2026-12-25T06:01:38.638Z",
         *       "type": "seat.removed",
         *       "version": 1,
         *       "session": 2,
         *       "command": {
         *         "type": "seat.remove",
         *         "firstSeq": 38,
         *         "lastSeq": 39
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "id": "player-25d486be12b8",
         *         "name": "Robin"
         *       },
         *       "text": "Robin leaves the table.",
         *       "telling": "detail",
         *       "secret": false,
         *       "hash": "ef53fc6e89b88cf7d6be3d0e8a996c9a390dc4f99041687b78569ce0173a2bd1"
         *     }
         */
        SeatRemovedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "seat.removed";
            data: {
                id: string;
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat.removed";
        };
        /**
         * @description Something that the table waits for.
         * @example {
         *       "type": "move.roll",
         *       "flow": "shove",
         *       "for": "ada"
         *     }
         */
        Waiting: {
            /** @description The command that would move things on. */
            type: string;
            flow: string;
            /** @description `gm`, or a character. */
            for: string;
        };
        /**
         * @description Something that the seat can do now.
         * @example {
         *       "id": "move.roll~2f7c0qk1m9d4x~8k2m1q",
         *       "type": "move.roll",
         *       "flow": "shove",
         *       "character": "ada",
         *       "title": "Roll",
         *       "group": "Move under way",
         *       "waiting": true
         *     }
         */
        Action: {
            /** @description Short enough for a chat button, and good for as long as the action means the same. */
            id: string;
            type: components["schemas"]["ActionType"];
            flow?: string;
            character?: string;
            move?: string;
            /** @description The intent of its `flow` that it is about. */
            intent?: string;
            clock?: string;
            title: string;
            /** @description A heading to show it under. There are at most 25. */
            group: string;
            /**
             * @description It is the obvious next thing to do. Only the first of a list can be.
             * @enum {boolean}
             */
            primary?: true;
            /** @description A flow cannot go on without this action, or one of its alternatives. */
            waiting: boolean;
            /**
             * @description It does at once what other actions of its type do one by one.
             * @enum {boolean}
             */
            several?: true;
            /**
             * @description Nothing waits on it, but it is worth a look now.
             * @enum {boolean}
             */
            suggested?: true;
            /** @description What a person must supply, and the options that tables often use. */
            needs?: components["schemas"]["Need"][];
            /** @description The command's JSON Schema, narrowed to this moment. */
            schema?: {
                title?: string;
                description?: string;
                /** @description For a move or its roll: what each band promises. */
                "x-bands"?: {
                    id: string;
                    name: string;
                    /** @description The totals that it covers, as the pack writes them, or its condition. */
                    range: string;
                    /** @description The same in a word or two, for an arrow or a column. */
                    label: string;
                    /**
                     * @description What it means for whoever rolls. Colour a band by this.
                     * @enum {string}
                     */
                    tone: "good" | "mixed" | "bad";
                    text: string;
                }[];
                /** @description For an assessment: by intent, the track that each Complexity from 0 would give it. */
                "x-tracks"?: {
                    [key: string]: ("fast" | "measured" | "heavy")[];
                };
                /** @description What the packs and the sheets already call things. */
                "x-names"?: {
                    characters: {
                        id: string;
                        title: string;
                    }[];
                    moves: {
                        id: string;
                        title: string;
                    }[];
                    attributes: {
                        id: string;
                        title: string;
                    }[];
                    resources: {
                        id: string;
                        title: string;
                    }[];
                    roles: {
                        id: string;
                        title: string;
                    }[];
                    sides: {
                        id: string;
                        title: string;
                    }[];
                    groups: {
                        id: string;
                        title: string;
                    }[];
                    clocks: {
                        id: string;
                        title: string;
                    }[];
                    /** @description What the effect `adjust` can change. */
                    numbers: {
                        id: string;
                        title: string;
                    }[];
                };
            } & {
                [key: string]: unknown;
            };
            /** @description A command that would be accepted now. */
            example?: components["schemas"]["Command"];
        };
        /**
         * @description The `type` of the command that an action sends.
         * @example move.roll
         * @enum {string}
         */
        ActionType: "attack.rule" | "campaign.configure" | "character.add" | "character.approve" | "character.change" | "character.decline" | "character.propose" | "character.remove" | "character.rest" | "character.withdraw" | "clock.add" | "clock.remove" | "clock.reveal" | "clock.tick" | "combat.act" | "combat.add" | "combat.advance" | "combat.allow" | "combat.assess" | "combat.assign" | "combat.begin" | "combat.breakTie" | "combat.call" | "combat.clash" | "combat.commit" | "combat.contest" | "combat.declare" | "combat.deny" | "combat.end" | "combat.order" | "combat.pass" | "combat.pivot" | "combat.react" | "combat.release" | "combat.remove" | "combat.repeat" | "combat.resolve" | "combat.reveal" | "combat.revise" | "combat.revisit" | "combat.roll" | "combat.start" | "combat.sustain" | "combat.upkeep" | "combat.withdraw" | "day.end" | "dice.roll" | "downtime.end" | "downtime.start" | "essence.activate" | "essence.add" | "essence.advance" | "essence.attune" | "essence.beginAction" | "essence.break" | "essence.cast" | "essence.command" | "essence.end" | "essence.endAction" | "essence.endActivation" | "essence.grant" | "essence.remove" | "essence.start" | "glyph.stabilize" | "gm.apply" | "history.erase" | "history.redo" | "history.rewind" | "history.undo" | "item.give" | "item.use" | "mana.cast" | "mana.destroy" | "mana.draw" | "mana.endRound" | "mana.keep" | "mana.learn" | "mana.release" | "mana.return" | "mana.sacrifice" | "mana.sense" | "mana.setPlace" | "mana.tap" | "mana.transfer" | "mana.wane" | "mana.wax" | "move.amend" | "move.cancel" | "move.check" | "move.choose" | "move.declare" | "move.join" | "move.leave" | "move.narrate" | "move.offer" | "move.proceed" | "move.revise" | "move.roll" | "move.withdraw" | "note.add" | "pack.install" | "pack.remove" | "quest.end" | "scene.end" | "session.end";
        /**
         * @description One thing to ask a person for, before an action is taken.
         * @example {
         *       "path": "text",
         *       "title": "What happens",
         *       "kind": "text"
         *     }
         */
        Need: {
            /** @description Its key in `values`. */
            path: string;
            title: string;
            /**
             * @description The last three are lists.
             * @enum {string}
             */
            kind: "text" | "number" | "flag" | "choice" | "texts" | "numbers" | "choices";
            /** @description What to pick from. For a text, they only suggest. */
            choices?: {
                id: string;
                title: string;
            }[];
            /** @description What it is if it is left out. */
            value?: string | number | boolean | string[] | number[];
            /**
             * @description It may stay empty.
             * @enum {boolean}
             */
            optional?: true;
            /** @description The least of a number, or of a list's length. */
            min?: number;
            /** @description The most of either. */
            max?: number;
            /** @description It counts only if the need at `path` is given one of these choices. */
            when?: {
                path: string;
                is: string[];
            };
        };
        /**
         * @description The table, as one seat may see it.
         * @example {
         *       "name": "Attacks and defences",
         *       "dice": "table",
         *       "settings": {
         *         "gmChecksEveryMove": false,
         *         "advantage": "keepBest",
         *         "timeSlotsPerDay": 3,
         *         "manaOverflow": "wound",
         *         "incantationLimit": "spell",
         *         "manaDraw": "full",
         *         "manaRefill": 0
         *       },
         *       "packs": [
         *         {
         *           "id": "basic-moves",
         *           "version": 2,
         *           "name": "Basic moves"
         *         },
         *         {
         *           "id": "magic-moves",
         *           "version": 2,
         *           "name": "Magic moves"
         *         }
         *       ],
         *       "seats": {
         *         "gm-2dc85f14994f": {
         *           "id": "gm-2dc85f14994f",
         *           "name": "GM",
         *           "role": "gm",
         *           "characters": []
         *         }
         *       },
         *       "session": {
         *         "number": 1,
         *         "seedHash": "f6c149c27e048f4369d96a7c82997ee2a0ac9f3b6e4a63390eb74a6241d78850",
         *         "secretSeedHash": "92935564bf8cc6910236b03561cca5f75c09d4082e268ad06287a5959bff84d9"
         *       },
         *       "scene": {
         *         "number": 1,
         *         "marks": []
         *       },
         *       "day": 1,
         *       "downtime": false,
         *       "characters": {
         *         "ada": {
         *           "id": "ada",
         *           "name": "Ada",
         *           "side": "party",
         *           "hidden": false,
         *           "roles": [
         *             "student",
         *             "caster"
         *           ],
         *           "attributes": {
         *             "physical": 1,
         *             "mental": 1,
         *             "finesse": 2
         *           },
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 1,
         *           "armor": 0,
         *           "conditions": [],
         *           "sanity": 5,
         *           "hollow": false,
         *           "timeSlots": 3,
         *           "proficiency": 2,
         *           "maxWounds": 12,
         *           "forward": [],
         *           "manaTrack": {
         *             "ticks": 0,
         *             "size": 6
         *           },
         *           "glyphs": [
         *             "faden",
         *             "stoss"
         *           ],
         *           "lockedGlyphs": [],
         *           "glyphClocks": [],
         *           "schools": [],
         *           "patterns": [],
         *           "grimoire": [],
         *           "projects": [],
         *           "inventory": [],
         *           "recipes": []
         *         }
         *       },
         *       "flows": {}
         *     }
         */
        State: {
            /** @description Hits with no effects yet. Only GMs see them. */
            unruled?: {
                id: string;
                name: string;
                /** @description Who made it. */
                character: string;
                targets: string[];
                secret?: boolean;
                /** @description Those that it met, which count against what it does. */
                defences?: {
                    id?: string;
                    /** @description Who made it. */
                    by?: string;
                    protects: string;
                    defence: {
                        /** @description What gets through; by default, all of it. */
                        damage?: "half" | number;
                        avoidsCondition?: boolean;
                        /** @description Nothing of the attack lands. */
                        negates?: boolean;
                        /** @description Who is hit instead. */
                        takenBy?: string;
                    };
                    /** @description What the attack was said to do, for one that turns out to have no effects. */
                    presumed?: components["schemas"]["StoredEffect"][];
                    /** @description It has met an earlier part of the same attack. */
                    met?: boolean;
                }[];
                /** @description The spell or item that will remember the answer. */
                entry?: {
                    list: string;
                    /** @description Absent if it was described, and not named. */
                    id?: string;
                    declaration: {
                        [key: string]: unknown;
                    };
                    ruling?: {
                        [key: string]: unknown;
                    };
                };
            }[];
            clocks?: {
                [key: string]: {
                    id: string;
                    name: string;
                    segments: number;
                    filled: number;
                    /** @description Only GMs know of it. */
                    secret: boolean;
                };
            };
            retiredPacks?: {
                id: string;
                version: number;
                name: string;
                /** @description A pack that is not built in, as JSON text, which keeps its order. */
                source?: string;
            }[];
            bonds?: {
                [key: string]: {
                    character: string;
                    with: string;
                    value: number;
                };
            };
            downtime: boolean;
            places?: {
                [key: string]: {
                    id: string;
                    name: string;
                    /** @description Only GMs see it. It has no order: a card is picked as it is drawn. */
                    deck?: {
                        [key: string]: number;
                    };
                    /** @description Only GMs see it. */
                    discard?: {
                        [key: string]: number;
                    };
                };
            };
            name: string;
            /** @enum {string} */
            dice: "server" | "table";
            settings: components["schemas"]["Settings"];
            packs: {
                id: string;
                version: number;
                name: string;
                /** @description A pack that is not built in, as JSON text, which keeps its order. */
                source?: string;
            }[];
            scene: {
                number: number;
                marks: {
                    name: string;
                    /**
                     * Until the end of the
                     * @description What must end for the mark to go; `cleared` waits for the GM.
                     * @default scene
                     * @enum {string}
                     */
                    until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                }[];
            };
            day: number;
            characters: {
                [key: string]: components["schemas"]["Sheet"];
            };
            /** @description Characters that wait for a GM's approval. A player sees only their own. */
            proposals?: {
                [key: string]: {
                    id: string;
                    /** @description Whose it is. */
                    seat: string;
                    /** @description When it was last written. */
                    seq: number;
                    sheet: components["schemas"]["Sheet"];
                };
            };
            flows: {
                [key: string]: components["schemas"]["MoveFlow"] | components["schemas"]["CombatFlow"] | components["schemas"]["EssenceFlow"] | components["schemas"]["ManaFlow"];
            };
            seats: {
                [key: string]: {
                    id: string;
                    name: string;
                    /** @enum {string} */
                    role: "gm" | "player" | "spectator";
                    characters: string[];
                };
            };
            session: {
                number: number;
                seedHash: string;
                secretSeedHash: string;
            };
            /** @description In a campaign without the built-in packs: what it has no use for, and a front end should not show. */
            unused?: {
                /** @description Those of a sheet, a command or the settings. */
                fields: string[];
                /** @description Effects, conditions and lists. */
                types: string[];
                roles: string[];
            };
        };
        /**
         * @description The campaign's house rules.
         * @example {
         *       "gmChecksEveryMove": false,
         *       "advantage": "keepBest",
         *       "timeSlotsPerDay": 3,
         *       "manaOverflow": "wound",
         *       "incantationLimit": "spell",
         *       "manaDraw": "full",
         *       "manaRefill": 0
         *     }
         */
        Settings: {
            /** Players edit their own sheets */
            playersEditSheets?: boolean;
            /** The GM checks every move */
            gmChecksEveryMove?: boolean;
            /** @enum {string} */
            advantage?: "keepBest" | "rollTwice";
            timeSlotsPerDay?: number;
            /** @enum {string} */
            manaOverflow?: "wound" | "refuse";
            /** @enum {string} */
            incantationLimit?: "spell" | "caster";
            /** @enum {string} */
            manaDraw?: "full" | "topUp";
            manaRefill?: number;
        };
        /** @description One play session. */
        Session: {
            number: number;
            title?: string;
            firstSeq: number;
            lastSeq: number;
            /** Format: date-time */
            openedAt: string;
            /**
             * Format: date-time
             * @description Absent while it is open.
             */
            endedAt?: string;
        };
        /** @description One command, as a replay tells it. */
        Step: {
            /** @description The command's type. */
            type: string;
            firstSeq: number;
            /** @description What `state?at=`, a rewind and a fork take. */
            lastSeq: number;
            /** Format: date-time */
            at: string;
            session: number;
            scene: number;
            seat: string;
            by?: string;
            flow?: string;
            flowSeq?: number;
            characters: {
                id: string;
                name: string;
            }[];
            /** @description The part of the story that it opens or returns to, such as a round. */
            heading?: string;
            /** @description The heading that it stands under, whatever the filter. */
            part?: string;
            /** @description The title that it gives to the scene that it ends. */
            sceneTitle?: string;
            /** @description The sentence that a GM would say. */
            text: string;
            /** @description Not all the table saw that sentence. */
            secret: boolean;
            /** @description All that there is to tell, in order, with that sentence in its place. */
            story: {
                seq: number;
                type: string;
                text: string;
                /** @enum {string} */
                telling: "headline" | "beat" | "detail" | "bookkeeping";
                /** @description Not all the table saw it. */
                secret: boolean;
                rewound: boolean;
            }[];
            /** @description What it changed in this seat's view of the state. */
            changes: {
                /** @description Dotted. In a list of things with ids, a thing goes by its id. */
                path: string;
                /** @description Absent if it was not there. */
                from?: unknown;
                /** @description Absent if it is gone. */
                to?: unknown;
            }[];
            rewound: boolean;
            /** @description If it is a rewind, the seq that the game went to. */
            wentTo?: number;
        };
        /** @description One change to the value that was asked about. */
        Cause: {
            /** @description Absent if it was not there. */
            from?: unknown;
            /** @description Absent if it is gone. */
            to?: unknown;
            seq: number;
            /** Format: date-time */
            at: string;
            session: number;
            type: string;
            text: string;
            /** @description The replay step that it is part of, and the deed in that step that brought it about. */
            step: {
                lastSeq: number;
                text: string;
            };
        };
        /** @description What a pack would be, if it were installed. */
        PackPreview: {
            findings: {
                /**
                 * @description A pack with an error cannot be installed.
                 * @enum {string}
                 */
                severity: "error" | "warning";
                /** @enum {string} */
                code: "yaml" | "too-big" | "bad-value" | "missing-field" | "unknown-field" | "duplicate-id" | "unknown-attribute" | "unknown-resource" | "unknown-role" | "unknown-move" | "unknown-effect" | "unknown-condition" | "unknown-band" | "unknown-ask" | "unknown-option" | "unknown-list" | "unknown-reference" | "unset-reference" | "band-gap" | "band-overlap" | "unreachable-band" | "unreachable-ask" | "unreachable-option" | "too-many-picks" | "dead-end" | "move-dropped" | "move-replaced" | "move-overridden";
                message: string;
                fix: string;
                /** @description Such as `moves[0].outcomes.mixed`; empty for the whole pack. */
                path: string;
                line: number;
                /** @description In UTF-16 code units, from 1. */
                column: number;
                endLine: number;
                /** @description Just past the last character. */
                endColumn: number;
                /** @description Applies its "Did you mean". */
                edit?: {
                    line: number;
                    column: number;
                    endColumn: number;
                    /** @description What takes the place of that stretch of the line. */
                    text: string;
                };
            }[];
            /** @description Absent while the pack has an error. */
            install?: {
                /** @description The version that it is in play as, or else the one to install it as. */
                version: number;
                /** @description The pack in play under its id is the same, so there is nothing to install. */
                inPlay: boolean;
                /** @description Writes that version, if the text has another. */
                edit?: {
                    line: number;
                    column: number;
                    endColumn: number;
                    /** @description What takes the place of that stretch of the line. */
                    text: string;
                };
            };
            /** @description Those that it adds or alters. None while it has an error. */
            moves: {
                id: string;
                name: string;
            }[];
            /** @description The move that was asked for, or the first if the pack has no such move. */
            shown?: {
                move: string;
                /** @description Absent if the move is too large to lay out. */
                svg?: string;
                mermaid?: string;
                /** @description The diagram as data, with its overview. */
                chart?: {
                    id: string;
                    title: string;
                    /** @description What in the story sets a move off. */
                    about?: string;
                    initial: string;
                    /** @description What the chances are worked out for. */
                    roll?: {
                        modifier: number;
                        advantage: boolean;
                        disadvantage: boolean;
                    };
                    /** @description What that roll throws, in words. */
                    rolls?: string;
                    /** @description The main steps, in order. */
                    overview: {
                        /** @description A top-level state, as a flow's `step` names it. */
                        id: string;
                        title: string;
                        actors: ("gm" | "player" | "everyone")[];
                        /** @description What happens there, in a few short lines. */
                        summary: string[];
                        /** @description The ids of the states within it. */
                        states: string[];
                    }[];
                    /** @description What can be done whatever the step, in a sentence. */
                    atAnyStep?: string;
                    states: {
                        /** @description Dotted, as `flow.transitioned` names it. */
                        id: string;
                        title: string;
                        /**
                         * @description Nobody acts at an automatic step.
                         * @enum {string}
                         */
                        actor?: "gm" | "player" | "everyone";
                        final: boolean;
                        /** @description What is said, ruled or rolled here. */
                        notes: string[];
                        /** @description In words. */
                        effects: string[];
                        options: {
                            id: string;
                            title: string;
                            text?: string;
                            /** @description When it can be picked, if not always. */
                            proviso?: string;
                            /** @description In words. */
                            effects: string[];
                        }[];
                    }[];
                    transitions: {
                        id: string;
                        from: string;
                        to: string;
                        /** @description The type of a command, or `auto`. */
                        trigger: string;
                        label: string;
                        /** @description The band that it leads into. */
                        band?: string;
                        /** @description The parent state that holds it; empty for the whole machine. */
                        inheritedFrom?: string;
                    }[];
                    /** @description Commands that fit a step and act on something inside the flow, such as a fight's intents. */
                    allowed: {
                        id: string;
                        from: string;
                        to: string;
                        /** @description The type of a command, or `auto`. */
                        trigger: string;
                        label: string;
                        /** @description The band that it leads into. */
                        band?: string;
                        /** @description The parent state that holds it; empty for the whole machine. */
                        inheritedFrom?: string;
                    }[];
                    bands: {
                        id: string;
                        title: string;
                        /** @description A move that is not rolled has one band, with no range or chance. */
                        range?: string;
                        /** @description The same in a word or two, for an arrow or a column. */
                        label?: string;
                        /**
                         * @description What it means for whoever rolls. Colour a band by this.
                         * @enum {string}
                         */
                        tone?: "good" | "mixed" | "bad";
                        /** @description A fraction in lowest terms. */
                        chance?: string;
                        text: string;
                        /** @description In words. */
                        effects: string[];
                    }[];
                    play?: {
                        /** @description By the transition's id. */
                        transitions: {
                            [key: string]: {
                                taken: number;
                                /** @description From 0 to 1. */
                                share: number;
                                /** @description The share that the design predicts, where it predicts one. */
                                expected?: number;
                            };
                        };
                        /** @description By the state's id and the option's, with a colon. */
                        options: {
                            [key: string]: {
                                taken: number;
                                /** @description From 0 to 1. */
                                share: number;
                                /** @description The share that the design predicts, where it predicts one. */
                                expected?: number;
                            };
                        };
                        /** @description What was done without leaving a step, with its count, by the state's id. */
                        stays?: {
                            [key: string]: string[];
                        };
                        /** @description Says so, if other versions of the move are counted. */
                        warning?: string;
                    };
                };
                odds?: {
                    move: string;
                    name: string;
                    /** @description Before advantage. `none` for a move with no roll, whose one band is certain. */
                    dice: string;
                    /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                    rolls?: string;
                    modifier: number;
                    advantage: boolean;
                    disadvantage: boolean;
                    cap?: {
                        min?: number;
                        max?: number;
                    };
                    /** @description The chance of each band, by its id. */
                    bands: {
                        [key: string]: string;
                    };
                    /** @description The bands, in the move's order. */
                    outcomes: {
                        id: string;
                        name: string;
                        /** @description The totals that it covers, as the pack writes them, or its condition. */
                        range: string;
                        /** @description The same in a word or two, for an arrow or a column. */
                        label: string;
                        /**
                         * @description What it means for whoever rolls. Colour a band by this.
                         * @enum {string}
                         */
                        tone: "good" | "mixed" | "bad";
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        chance: string;
                        /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                        costs: {
                            /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life`, `resources.NAME`, or another number of the sheet. */
                            of: string;
                            title: string;
                            best: number;
                            worst: number;
                        }[];
                        /** @description What was assumed or left out, where only the table can tell. */
                        assumes: string[];
                    }[];
                    /** @description It leaves out a modifier that gives too many dice to count. */
                    curve: {
                        modifier: number;
                        /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                        rolls?: string;
                        /** @description The chance of each band, by its id. */
                        bands: {
                            [key: string]: string;
                        };
                    }[];
                };
            };
        };
        PackHints: {
            /** @description Where the word at that place begins. It may be empty. */
            column: number;
            endColumn: number;
            /** @description All that can take the word's place, whatever is typed so far. */
            options: {
                word: string;
                /** @description What to write for it, such as a key with its colon. */
                text: string;
                help?: string;
                /** @description A page of the manual, as a path under `docs`. */
                manual: string;
            }[];
            /** @description The option that the word already is. */
            current?: {
                word: string;
                /** @description What to write for it, such as a key with its colon. */
                text: string;
                help?: string;
                /** @description A page of the manual, as a path under `docs`. */
                manual: string;
            };
        };
        SimulationQuestion: {
            /** @description The move to play. Give this or `scenario`. */
            move?: string;
            /** @description A scenario, with its packs written out. The bots take over its rolls and choices. */
            scenario?: {
                campaign?: {
                    [key: string]: unknown;
                };
                steps: {
                    do: {
                        [key: string]: unknown;
                    };
                    as?: string;
                    refused?: boolean | string;
                }[];
            };
            /** @description Default: `1000`. */
            runs?: number;
            /** @description The same seed gives the same answer. Default: `"tablelog"`. */
            seed?: string;
            /**
             * @description How the GM offers and picks. By default `random`, or `weighted` with weights.
             * @enum {string}
             */
            gm?: "random" | "least-harm" | "weighted";
            /**
             * @description The same for the players.
             * @enum {string}
             */
            player?: "random" | "least-harm" | "weighted";
            /** @description By the id of an option. The rest weigh 1. Default: `{}`. */
            weights?: {
                [key: string]: number;
            };
            /** @description Added to every roll. Default: `0`. */
            modifier?: number;
            /** @description Default: `false`. */
            advantage?: boolean;
            /** @description Default: `false`. */
            disadvantage?: boolean;
            /** @description What each Hard Move does. By default it is only told. Default: `[]`. */
            hardMove?: components["schemas"]["Effect"][];
            /** @description With `move`: `character.add` fields, on top of the stand-in's. */
            sheet?: {
                [key: string]: unknown;
            };
            /** @description With `move`: on top of the pack's example. */
            declaration?: {
                [key: string]: unknown;
            };
            /** @description With `move`: on top of the pack's example. */
            ruling?: {
                [key: string]: unknown;
            };
            /** @description With `move`: whether ticks clear between attempts. Default: `true`. */
            rest?: boolean;
            /** @description Packs to play it all again with, on the same seed. Each replaces the pack of its id. Default: `[]`. */
            against?: {
                [key: string]: unknown;
            }[];
        };
        Simulation: {
            seed: string;
            /** @enum {string} */
            gm: "random" | "least-harm" | "weighted";
            /** @enum {string} */
            player: "random" | "least-harm" | "weighted";
            result: components["schemas"]["SimulationResult"];
            /** @description The same with the packs of `against`. */
            against?: components["schemas"]["SimulationResult"];
        };
        SimulationResult: {
            packs: {
                id: string;
                version: number;
            }[];
            /** @description Fewer than were asked for, if a limit was reached. */
            runs: number;
            /** @description Moves declared in all runs, without those that others led into. */
            attempts: number;
            moves: {
                machine: string;
                title: string;
                /** @description Flows of it that took a step, or for `combat-intent`, intents. */
                plays: number;
                rolls: number;
                bands: components["schemas"]["BandUsage"][];
                options: components["schemas"]["OptionUsage"][];
            }[];
            tolls: components["schemas"]["SimulatedToll"][];
            mastery: components["schemas"]["SimulatedMastery"][];
            /** @description Runs that could not be played to their end. What they did until then counts. */
            cut: {
                why: string;
                runs: number;
            }[];
            /** @description A scenario's steps that the rules refused, as the dice fell. */
            skipped: {
                why: string;
                runs: number;
            }[];
        };
        BandUsage: {
            id: string;
            name: string;
            /** @description The totals that it covers, as the pack writes them, or its condition. */
            range: string;
            /** @description The same in a word or two, for an arrow or a column. */
            label: string;
            /**
             * @description What it means for whoever rolls. Colour a band by this.
             * @enum {string}
             */
            tone: "good" | "mixed" | "bad";
            taken: number;
            /** @description Of all rolls. */
            share: number;
            /** @description The mean of its exact chance at each roll's own dice and modifier. Absent with no rolls. */
            expected?: number;
            /** @description That chance as a fraction, if it was the same at every roll. */
            odds?: string;
        };
        OptionUsage: {
            /** @description The state at which it is offered or picked. */
            state: string;
            /** @description That state in words. */
            step: string;
            id: string;
            title: string;
            taken: number;
            /** @description Of the times that the step was answered. */
            share: number;
            /** @description Its share if no option were favoured. Absent if the step was never answered, or if the log does not say when the option was open. */
            expected?: number;
        };
        SimulatedToll: {
            character: string;
            name: string;
            /**
             * @description `lost` and `gained` are of a resource.
             * @enum {string}
             */
            measure: "wounds" | "ticks" | "sanity" | "conditions" | "lost" | "gained";
            resource?: string;
            total: number;
            /** @description Absent if no move was attempted. */
            perAttempt?: number;
            perRun: number;
        };
        SimulatedMastery: {
            character: string;
            name: string;
            /**
             * @description A spell Mastered, a glyph's clock filled, or a project finished.
             * @enum {string}
             */
            goal: "spell" | "glyph" | "project";
            /** @description The runs that got there. The figures are of these alone. */
            reached: number;
            mean: number;
            median: number;
            /** @description Nine in ten needed no more attempts than this. */
            p90: number;
            distribution: {
                attempts: number;
                runs: number;
            }[];
        };
        MachinePlays: {
            machine: string;
            title: string;
            /** @description Flows of it that took a step, or for `combat-intent`, intents. */
            plays: number;
        };
        Usage: {
            machine: string;
            title: string;
            /** @description Flows of it that took a step, or for `combat-intent`, intents. */
            plays: number;
            rolls: number;
            bands: components["schemas"]["BandUsage"][];
            options: components["schemas"]["OptionUsage"][];
            transitions: components["schemas"]["TransitionUsage"][];
            /** @description The versions of a move that were played. The counts are set against the one that is shown. */
            versions: {
                version: string;
                plays: number;
                shown: boolean;
            }[];
            /** @description Says so, if other versions are counted. */
            warning?: string;
            /** @description Steps and picks, made under an older pack, that today's machine does not have. */
            unmatched: number;
        };
        TransitionUsage: {
            /** @description As in the machine's JSON diagram. */
            id: string;
            from: string;
            to: string;
            /** @description `from` in words. */
            step: string;
            label: string;
            /** @description In a fight, what befalls an intent is counted once for each intent. */
            taken: number;
            /** @description Among the ways out of that state. It is 0 for what stays there. */
            share: number;
            /** @description Only where the dice decide. */
            expected?: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listCampaigns: {
        parameters: {
            query?: {
                /** @description The last id of the page before. */
                after?: string;
                /** @description At most 100 are given. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        campaigns: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            /** Format: date-time */
                            createdAt: string;
                            seq: number;
                            /** @description Only a fork or an import has it. */
                            origin?: {
                                /** @enum {string} */
                                way: "fork" | "import";
                                /** @description The original's name at the moment that was copied. */
                                name: string;
                                /** @description The last seq that was copied. */
                                seq: number;
                                /**
                                 * Format: uuid
                                 * @description For a fork: the original's id.
                                 */
                                campaign?: string;
                            };
                            /**
                             * @description This release can't read its log. It can still be deleted.
                             * @enum {boolean}
                             */
                            unreadable?: true;
                        }[];
                        more: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCampaign"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description A GM's export, of any size. */
        requestBody: {
            content: {
                "application/x-ndjson": string;
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forkCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The fork goes on from the last command that had ended by this seq. */
                    at: number;
                    /** @description By default, the name that the campaign had then. */
                    name?: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeats: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seats: {
                            id: string;
                            name: string;
                            /** @enum {string} */
                            role: "gm" | "player" | "spectator";
                            characters: string[];
                            /** @description A seat that came with a fork or an import has none. */
                            hasToken: boolean;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeat"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                seat: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                seat: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    characters?: string[];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @enum {string} */
                        role: "gm" | "player" | "spectator";
                        characters: string[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                seat: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @enum {string} */
                        role: "gm" | "player" | "spectator";
                        characters: string[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceGmToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Which GM, if there are several. */
                    seat?: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendCommand: {
        parameters: {
            query?: {
                /** @description Adds the seat's next actions; with `needs`, each with its needs. */
                actions?: "true" | "false" | "needs";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Command"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        events: components["schemas"]["Event"][];
                        waiting: components["schemas"]["Waiting"][];
                        /** @description What the sender may not have meant. */
                        warnings: components["schemas"]["Warning"][];
                        actions?: components["schemas"]["Action"][];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAction: {
        parameters: {
            query?: {
                /** @description `true` adds the command's JSON Schema, and an example that would be accepted. `needs` adds its needs. */
                detail?: "true" | "false" | "needs";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                action: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Action"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeAction: {
        parameters: {
            query?: {
                /** @description Adds the seat's next actions; with `needs`, each with its needs. */
                actions?: "true" | "false" | "needs";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                action: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By the path of each need. Text is read by its kind, and an empty text is left out. */
                    values?: {
                        [key: string]: unknown;
                    };
                    meta?: components["schemas"]["Meta"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        events: components["schemas"]["Event"][];
                        waiting: components["schemas"]["Waiting"][];
                        /** @description What the sender may not have meant. */
                        warnings: components["schemas"]["Warning"][];
                        actions?: components["schemas"]["Action"][];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    dryRun: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Command"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {boolean} */
                        accepted: false;
                        /** @enum {string} */
                        code: "invalid" | "forbidden" | "not-found" | "not-now" | "against-rules";
                        detail: string;
                    } | {
                        /** @enum {boolean} */
                        accepted: true;
                        /** @description What the command would roll. */
                        rolls: {
                            /** @description The sides of each die. */
                            dice: number[];
                            modifiers: {
                                value: number;
                                reason: string;
                            }[];
                        }[];
                        /** @description What would happen before the dice fall. */
                        cost: {
                            type: string;
                            data: unknown;
                            text: string;
                        }[];
                        /** @description The chance of each band, or of each count of successes. */
                        odds?: {
                            [key: string]: string;
                        };
                        /** @description What the sender may not have meant. */
                        warnings?: components["schemas"]["Warning"][];
                        /** @description For an undo, a redo or a rewind: the steps that would go, in order. */
                        takenBack?: {
                            /** @description The command's type. */
                            type: string;
                            firstSeq: number;
                            lastSeq: number;
                            text: string;
                            /** @description Not all the table saw that sentence. */
                            secret: boolean;
                        }[];
                        /** @description Likewise, the steps that would count again. */
                        restored?: {
                            /** @description The command's type. */
                            type: string;
                            firstSeq: number;
                            lastSeq: number;
                            text: string;
                            /** @description Not all the table saw that sentence. */
                            secret: boolean;
                        }[];
                        /** @description One of those lists is too long, and has only its latest steps. */
                        more?: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getState: {
        parameters: {
            query?: {
                /** @description Gives the state after the last command that had ended by this seq. */
                at?: number;
                /** @description Adds `changes`: how it differs from the state at this seq. */
                from?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        state: components["schemas"]["State"];
                        changes?: {
                            /** @description Dotted. In a list of things with ids, a thing goes by its id. */
                            path: string;
                            /** @description Absent if it was not there. */
                            from?: unknown;
                            /** @description Absent if it is gone. */
                            to?: unknown;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCharacter: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                character: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SheetEntry"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listActions: {
        parameters: {
            query?: {
                /** @description Only what a flow is waiting for. */
                waiting?: "true" | "false";
                /** @description Only this character's. */
                character?: string;
                /** @description `true` adds the command's JSON Schema, and an example that would be accepted. `needs` adds its needs. */
                detail?: "true" | "false" | "needs";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        actions: components["schemas"]["Action"][];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUnavailable: {
        parameters: {
            query?: {
                /** @description Only this command. */
                type?: "attack.rule" | "campaign.configure" | "character.add" | "character.approve" | "character.change" | "character.decline" | "character.propose" | "character.remove" | "character.rest" | "character.withdraw" | "clock.add" | "clock.remove" | "clock.reveal" | "clock.tick" | "combat.act" | "combat.add" | "combat.advance" | "combat.allow" | "combat.assess" | "combat.assign" | "combat.begin" | "combat.breakTie" | "combat.call" | "combat.clash" | "combat.commit" | "combat.contest" | "combat.declare" | "combat.deny" | "combat.end" | "combat.order" | "combat.pass" | "combat.pivot" | "combat.react" | "combat.release" | "combat.remove" | "combat.repeat" | "combat.resolve" | "combat.reveal" | "combat.revise" | "combat.revisit" | "combat.roll" | "combat.start" | "combat.sustain" | "combat.upkeep" | "combat.withdraw" | "day.end" | "dice.roll" | "downtime.end" | "downtime.start" | "essence.activate" | "essence.add" | "essence.advance" | "essence.attune" | "essence.beginAction" | "essence.break" | "essence.cast" | "essence.command" | "essence.end" | "essence.endAction" | "essence.endActivation" | "essence.grant" | "essence.remove" | "essence.start" | "glyph.stabilize" | "gm.apply" | "history.erase" | "history.redo" | "history.rewind" | "history.undo" | "item.give" | "item.use" | "mana.cast" | "mana.destroy" | "mana.draw" | "mana.endRound" | "mana.keep" | "mana.learn" | "mana.release" | "mana.return" | "mana.sacrifice" | "mana.sense" | "mana.setPlace" | "mana.tap" | "mana.transfer" | "mana.wane" | "mana.wax" | "move.amend" | "move.cancel" | "move.check" | "move.choose" | "move.declare" | "move.join" | "move.leave" | "move.narrate" | "move.offer" | "move.proceed" | "move.revise" | "move.roll" | "move.withdraw" | "note.add" | "pack.install" | "pack.remove" | "quest.end" | "scene.end" | "session.end";
                /** @description Only this character's. */
                character?: string;
                /** @description Only this move, by its id. */
                move?: string;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        unavailable: {
                            type: components["schemas"]["ActionType"];
                            flow?: string;
                            character?: string;
                            move?: string;
                            /** @description The intent of its `flow` that it is about. */
                            intent?: string;
                            clock?: string;
                            title: string;
                            /** @description A heading to show it under. There are at most 25. */
                            group: string;
                            /** @description The reason, in a sentence for people. */
                            why: string;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamEvents: {
        parameters: {
            query?: {
                /** @description Start after this seq. By default that is 0, but a stream with `view` sends no events. */
                after?: number;
                /** @description The `at` of the event that you start after. With it, you miss nothing after a restore from backup. */
                since?: string;
                /** @description Also send the seat's state and actions, and then what changes. The fields below choose its actions. */
                view?: "true" | "false";
                /** @description Only what a flow is waiting for. */
                waiting?: "true" | "false";
                /** @description Only this character's. */
                character?: string;
                /** @description `true` adds the command's JSON Schema, and an example that would be accepted. `needs` adds its needs. */
                detail?: "true" | "false" | "needs";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description A seq, used in place of `after`. */
                "last-event-id"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Read on from this seq. */
                after?: number;
                /** @description Stop short of this seq. With no `after`, read backwards from it. */
                before?: number;
                /** @description At most 1000 are given. */
                limit?: number;
                /** @description Only this play session. */
                session?: number;
                /** @description Only what is about this character, or aimed at them. */
                character?: string;
                /** @description Only what belongs to a flow with this id. */
                flow?: string;
                /** @description An event type, such as `move.rolled`, or its first word. */
                kind?: string;
                /** @description Words, or their beginnings, that one sentence must hold in any order. Put a phrase in quotes. */
                search?: string;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        events: components["schemas"]["Event"][];
                        /** @description The last seq scanned. Send it as `after`, or as `before` when reading backwards. */
                        next: number;
                        more: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sessions: components["schemas"]["Session"][];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReplay: {
        parameters: {
            query?: {
                /** @description Read on from this seq. */
                after?: number;
                /** @description Stop short of this seq. With no `after`, read backwards from it. */
                before?: number;
                /** @description At most 200 are given. */
                limit?: number;
                /** @description Only this play session. */
                session?: number;
                /** @description Only what is about this character, or aimed at them. */
                character?: string;
                /** @description Only what belongs to a flow with this id. */
                flow?: string;
                /** @description An event type, such as `move.rolled`, or its first word. */
                kind?: string;
                /** @description Words, or their beginnings, that one sentence must hold in any order. Put a phrase in quotes. */
                search?: string;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        steps: components["schemas"]["Step"][];
                        /** @description The last seq scanned. Send it as `after`, or as `before` when reading backwards. */
                        next: number;
                        more: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWhy: {
        parameters: {
            query?: {
                /** @description Whose sheet to ask about. Give this or `clock`. */
                character?: string;
                /** @description The clock to ask about. */
                clock?: string;
                /** @description A dotted path on the sheet, such as `wounds` or `manaTrack.ticks`. For a clock it is `filled` by default. */
                path?: string;
                /** @description Asks about the value as it was at this seq. */
                at?: number;
                /** @description Read on backwards from this seq. */
                before?: number;
                /** @description At most 200 are given. */
                limit?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Absent if the sheet has nothing there. */
                        value?: unknown;
                        /** @description The latest first. */
                        causes: components["schemas"]["Cause"][];
                        /** @description The last seq scanned. Send it as `after`, or as `before` when reading backwards. */
                        next: number;
                        more: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecap: {
        parameters: {
            query?: {
                /** @description By default, the open one. `last` is the last one with play in it. */
                session?: number | "last";
                /** @description A GM gets the GM's unless they ask otherwise. */
                version?: "gm" | "players";
                /** @description By default `full`, unless `maxChars` is given. */
                length?: "full" | "brief";
                /** @description The most that a brief recap may have; by default 2000. */
                maxChars?: number;
                /** @description By default `markdown`. */
                format?: "markdown" | "text";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                    "text/plain": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    auditCampaign: {
        parameters: {
            query?: {
                /** @description A hash noted earlier, which the chain must pass through. */
                head?: string;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {boolean} */
                        ok: true;
                        head: {
                            seq: number;
                            hash: string;
                        };
                        /** @description Events of which the seat gets only a digest. */
                        hidden: number;
                        /** @description Notes and whispers whose words have been erased, if there are any. */
                        erased?: number;
                        /** @description The seq that has the noted hash. */
                        notedAt?: number;
                        /** @description Sentences on the rolls that were recomputed, and those that were not. */
                        dice: string[];
                    } | {
                        /** @enum {boolean} */
                        ok: false;
                        fault: {
                            seq?: number;
                            reason: string;
                        };
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMachines: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        machines: {
                            id: string;
                            title: string;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDiagram: {
        parameters: {
            query?: {
                /** @description `xstate` gives JSON of another shape: a definition for XState's `createMachine`. */
                format?: "svg" | "mermaid" | "dot" | "json" | "xstate";
                /** @description `overview` draws only the main steps, in one line. JSON always holds both. */
                view?: "full" | "overview";
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: never;
            path: {
                machine: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                    "text/plain": string;
                    "text/vnd.graphviz": string;
                    "application/json": {
                        id: string;
                        title: string;
                        /** @description What in the story sets a move off. */
                        about?: string;
                        initial: string;
                        /** @description What the chances are worked out for. */
                        roll?: {
                            modifier: number;
                            advantage: boolean;
                            disadvantage: boolean;
                        };
                        /** @description What that roll throws, in words. */
                        rolls?: string;
                        /** @description The main steps, in order. */
                        overview: {
                            /** @description A top-level state, as a flow's `step` names it. */
                            id: string;
                            title: string;
                            actors: ("gm" | "player" | "everyone")[];
                            /** @description What happens there, in a few short lines. */
                            summary: string[];
                            /** @description The ids of the states within it. */
                            states: string[];
                        }[];
                        /** @description What can be done whatever the step, in a sentence. */
                        atAnyStep?: string;
                        states: {
                            /** @description Dotted, as `flow.transitioned` names it. */
                            id: string;
                            title: string;
                            /**
                             * @description Nobody acts at an automatic step.
                             * @enum {string}
                             */
                            actor?: "gm" | "player" | "everyone";
                            final: boolean;
                            /** @description What is said, ruled or rolled here. */
                            notes: string[];
                            /** @description In words. */
                            effects: string[];
                            options: {
                                id: string;
                                title: string;
                                text?: string;
                                /** @description When it can be picked, if not always. */
                                proviso?: string;
                                /** @description In words. */
                                effects: string[];
                            }[];
                        }[];
                        transitions: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        /** @description Commands that fit a step and act on something inside the flow, such as a fight's intents. */
                        allowed: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
                            /** @description The same in a word or two, for an arrow or a column. */
                            label?: string;
                            /**
                             * @description What it means for whoever rolls. Colour a band by this.
                             * @enum {string}
                             */
                            tone?: "good" | "mixed" | "bad";
                            /** @description A fraction in lowest terms. */
                            chance?: string;
                            text: string;
                            /** @description In words. */
                            effects: string[];
                        }[];
                        play?: {
                            /** @description By the transition's id. */
                            transitions: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description By the state's id and the option's, with a colon. */
                            options: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description What was done without leaving a step, with its count, by the state's id. */
                            stays?: {
                                [key: string]: string[];
                            };
                            /** @description Says so, if other versions of the move are counted. */
                            warning?: string;
                        };
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPaths: {
        parameters: {
            query?: {
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: never;
            path: {
                machine: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        machine: string;
                        title: string;
                        /**
                         * @description Every way through a move; for any other machine, a shortest path through each transition.
                         * @enum {string}
                         */
                        covers: "ways" | "transitions";
                        paths: {
                            /** @description The state that it leads to. */
                            end: string;
                            /** @description The band that it goes through, if it gets that far. */
                            band?: {
                                id: string;
                                name: string;
                                /** @description The totals that it covers, as the pack writes them, or its condition. */
                                range: string;
                                /** @description The same in a word or two, for an arrow or a column. */
                                label: string;
                                /**
                                 * @description What it means for whoever rolls. Colour a band by this.
                                 * @enum {string}
                                 */
                                tone: "good" | "mixed" | "bad";
                                /**
                                 * @description A fraction in lowest terms, `0/1` and `1/1` too.
                                 * @example 5/18
                                 */
                                chance: string;
                            };
                            /** @description Those of all its steps. */
                            picks: {
                                ask: string;
                                id: string;
                                title: string;
                                /** @enum {string} */
                                by: "gm" | "player";
                                /** @description The GM must have put it among the options on offer. */
                                offered: boolean;
                                /** @description What must hold for it to be open, in words. */
                                when?: string;
                                effects: string[];
                            }[];
                            /** @description Those of all its steps, in order. */
                            effects: string[];
                            steps: {
                                /** @description Its id in the machine's graph. */
                                transition: string;
                                from: string;
                                to: string;
                                /** @description The type of a command, or `auto`. */
                                trigger: string;
                                /** @description That of the state which it leaves. */
                                title: string;
                                label: string;
                                /**
                                 * @description Who sends the command; absent for an automatic step.
                                 * @enum {string}
                                 */
                                by?: "gm" | "player";
                                picks: {
                                    ask: string;
                                    id: string;
                                    title: string;
                                    /** @enum {string} */
                                    by: "gm" | "player";
                                    /** @description The GM must have put it among the options on offer. */
                                    offered: boolean;
                                    /** @description What must hold for it to be open, in words. */
                                    when?: string;
                                    effects: string[];
                                }[];
                                /** @description What happens on this step, in words, with the effects of its picks. */
                                effects: string[];
                            }[];
                        }[];
                        /** @description Steps of a move that lead back, such as revising. No path takes one. */
                        loops: {
                            /** @description Its id in the machine's graph. */
                            transition: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            /** @description That of the state which it leaves. */
                            title: string;
                            label: string;
                            /**
                             * @description Who sends the command; absent for an automatic step.
                             * @enum {string}
                             */
                            by?: "gm" | "player";
                            picks: {
                                ask: string;
                                id: string;
                                title: string;
                                /** @enum {string} */
                                by: "gm" | "player";
                                /** @description The GM must have put it among the options on offer. */
                                offered: boolean;
                                /** @description What must hold for it to be open, in words. */
                                when?: string;
                                effects: string[];
                            }[];
                            /** @description What happens on this step, in words, with the effects of its picks. */
                            effects: string[];
                        }[];
                        /** @description There are more paths than one answer holds. */
                        truncated: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCampaignMachines: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        machines: {
                            id: string;
                            title: string;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignDiagram: {
        parameters: {
            query?: {
                /** @description `xstate` gives JSON of another shape: a definition for XState's `createMachine`. */
                format?: "svg" | "mermaid" | "dot" | "json" | "xstate";
                /** @description `overview` draws only the main steps, in one line. JSON always holds both. */
                view?: "full" | "overview";
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                machine: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                    "text/plain": string;
                    "text/vnd.graphviz": string;
                    "application/json": {
                        id: string;
                        title: string;
                        /** @description What in the story sets a move off. */
                        about?: string;
                        initial: string;
                        /** @description What the chances are worked out for. */
                        roll?: {
                            modifier: number;
                            advantage: boolean;
                            disadvantage: boolean;
                        };
                        /** @description What that roll throws, in words. */
                        rolls?: string;
                        /** @description The main steps, in order. */
                        overview: {
                            /** @description A top-level state, as a flow's `step` names it. */
                            id: string;
                            title: string;
                            actors: ("gm" | "player" | "everyone")[];
                            /** @description What happens there, in a few short lines. */
                            summary: string[];
                            /** @description The ids of the states within it. */
                            states: string[];
                        }[];
                        /** @description What can be done whatever the step, in a sentence. */
                        atAnyStep?: string;
                        states: {
                            /** @description Dotted, as `flow.transitioned` names it. */
                            id: string;
                            title: string;
                            /**
                             * @description Nobody acts at an automatic step.
                             * @enum {string}
                             */
                            actor?: "gm" | "player" | "everyone";
                            final: boolean;
                            /** @description What is said, ruled or rolled here. */
                            notes: string[];
                            /** @description In words. */
                            effects: string[];
                            options: {
                                id: string;
                                title: string;
                                text?: string;
                                /** @description When it can be picked, if not always. */
                                proviso?: string;
                                /** @description In words. */
                                effects: string[];
                            }[];
                        }[];
                        transitions: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        /** @description Commands that fit a step and act on something inside the flow, such as a fight's intents. */
                        allowed: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
                            /** @description The same in a word or two, for an arrow or a column. */
                            label?: string;
                            /**
                             * @description What it means for whoever rolls. Colour a band by this.
                             * @enum {string}
                             */
                            tone?: "good" | "mixed" | "bad";
                            /** @description A fraction in lowest terms. */
                            chance?: string;
                            text: string;
                            /** @description In words. */
                            effects: string[];
                        }[];
                        play?: {
                            /** @description By the transition's id. */
                            transitions: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description By the state's id and the option's, with a colon. */
                            options: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description What was done without leaving a step, with its count, by the state's id. */
                            stays?: {
                                [key: string]: string[];
                            };
                            /** @description Says so, if other versions of the move are counted. */
                            warning?: string;
                        };
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignPaths: {
        parameters: {
            query?: {
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                machine: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        machine: string;
                        title: string;
                        /**
                         * @description Every way through a move; for any other machine, a shortest path through each transition.
                         * @enum {string}
                         */
                        covers: "ways" | "transitions";
                        paths: {
                            /** @description The state that it leads to. */
                            end: string;
                            /** @description The band that it goes through, if it gets that far. */
                            band?: {
                                id: string;
                                name: string;
                                /** @description The totals that it covers, as the pack writes them, or its condition. */
                                range: string;
                                /** @description The same in a word or two, for an arrow or a column. */
                                label: string;
                                /**
                                 * @description What it means for whoever rolls. Colour a band by this.
                                 * @enum {string}
                                 */
                                tone: "good" | "mixed" | "bad";
                                /**
                                 * @description A fraction in lowest terms, `0/1` and `1/1` too.
                                 * @example 5/18
                                 */
                                chance: string;
                            };
                            /** @description Those of all its steps. */
                            picks: {
                                ask: string;
                                id: string;
                                title: string;
                                /** @enum {string} */
                                by: "gm" | "player";
                                /** @description The GM must have put it among the options on offer. */
                                offered: boolean;
                                /** @description What must hold for it to be open, in words. */
                                when?: string;
                                effects: string[];
                            }[];
                            /** @description Those of all its steps, in order. */
                            effects: string[];
                            steps: {
                                /** @description Its id in the machine's graph. */
                                transition: string;
                                from: string;
                                to: string;
                                /** @description The type of a command, or `auto`. */
                                trigger: string;
                                /** @description That of the state which it leaves. */
                                title: string;
                                label: string;
                                /**
                                 * @description Who sends the command; absent for an automatic step.
                                 * @enum {string}
                                 */
                                by?: "gm" | "player";
                                picks: {
                                    ask: string;
                                    id: string;
                                    title: string;
                                    /** @enum {string} */
                                    by: "gm" | "player";
                                    /** @description The GM must have put it among the options on offer. */
                                    offered: boolean;
                                    /** @description What must hold for it to be open, in words. */
                                    when?: string;
                                    effects: string[];
                                }[];
                                /** @description What happens on this step, in words, with the effects of its picks. */
                                effects: string[];
                            }[];
                        }[];
                        /** @description Steps of a move that lead back, such as revising. No path takes one. */
                        loops: {
                            /** @description Its id in the machine's graph. */
                            transition: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            /** @description That of the state which it leaves. */
                            title: string;
                            label: string;
                            /**
                             * @description Who sends the command; absent for an automatic step.
                             * @enum {string}
                             */
                            by?: "gm" | "player";
                            picks: {
                                ask: string;
                                id: string;
                                title: string;
                                /** @enum {string} */
                                by: "gm" | "player";
                                /** @description The GM must have put it among the options on offer. */
                                offered: boolean;
                                /** @description What must hold for it to be open, in words. */
                                when?: string;
                                effects: string[];
                            }[];
                            /** @description What happens on this step, in words, with the effects of its picks. */
                            effects: string[];
                        }[];
                        /** @description There are more paths than one answer holds. */
                        truncated: boolean;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOdds: {
        parameters: {
            query?: {
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description The first modifier of the curve. */
                from?: number;
                /** @description Its last. It has at most 101 points. */
                to?: number;
            };
            header?: never;
            path: {
                move: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description Before advantage. `none` for a move with no roll, whose one band is certain. */
                        dice: string;
                        /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                        rolls?: string;
                        modifier: number;
                        advantage: boolean;
                        disadvantage: boolean;
                        cap?: {
                            min?: number;
                            max?: number;
                        };
                        /** @description The chance of each band, by its id. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description The bands, in the move's order. */
                        outcomes: {
                            id: string;
                            name: string;
                            /** @description The totals that it covers, as the pack writes them, or its condition. */
                            range: string;
                            /** @description The same in a word or two, for an arrow or a column. */
                            label: string;
                            /**
                             * @description What it means for whoever rolls. Colour a band by this.
                             * @enum {string}
                             */
                            tone: "good" | "mixed" | "bad";
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                            costs: {
                                /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life`, `resources.NAME`, or another number of the sheet. */
                                of: string;
                                title: string;
                                best: number;
                                worst: number;
                            }[];
                            /** @description What was assumed or left out, where only the table can tell. */
                            assumes: string[];
                        }[];
                        /** @description It leaves out a modifier that gives too many dice to count. */
                        curve: {
                            modifier: number;
                            /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                            rolls?: string;
                            /** @description The chance of each band, by its id. */
                            bands: {
                                [key: string]: string;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getClashOdds: {
        parameters: {
            query?: {
                /** @description All that you add: the attribute, the Proficiency Bonus, any clash bonus and circumstances. */
                modifier?: number;
                /** @description All that the other side adds. */
                against?: number;
                /** @description You have purchased the win on ties. */
                winsTies?: boolean;
                /** @description The other side has. */
                againstWinsTies?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        win: string;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        tie: string;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        lose: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAttunementOdds: {
        parameters: {
            query: {
                /** @description The X of Spellcaster X. */
                spellcaster: number;
                /** @description The Essence held before the roll. */
                pool?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: {
                            successes: number;
                            /** @description The Essence held afterwards. */
                            pool: number;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            atLeast: string;
                        }[];
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        expected: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDrawOdds: {
        parameters: {
            query: {
                /** @description A list with a line like "4 Swamp" for each kind. */
                deck: string;
                /** @description Such as `2BB`. */
                cost: string;
                /** @description How many are drawn: the mage's skill, less permanents. */
                cards: number;
                /** @description What X stands for in the cost. */
                x?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deck: {
                            [key: string]: number;
                        };
                        cost: string;
                        /** @description How many are drawn. A short deck gives what it has. */
                        cards: number;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        chance: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMasteryOdds: {
        parameters: {
            query?: {
                /** @description The move that is made each time. */
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description Marked on the Spell Clock already. */
                segments?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description The chance of each band, at every attempt. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description Their mean number, or null if the work may never end. */
                        attempts: string | null;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProjectOdds: {
        parameters: {
            query: {
                /** @description The move that is made each time. */
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description As it stands on the project. */
                complexity: number;
                /** @description Made already. */
                progress?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description The chance of each band, at every attempt. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description Their mean number, or null if the work may never end. */
                        attempts: string | null;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignOdds: {
        parameters: {
            query?: {
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description The first modifier of the curve. */
                from?: number;
                /** @description Its last. It has at most 101 points. */
                to?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                move: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description Before advantage. `none` for a move with no roll, whose one band is certain. */
                        dice: string;
                        /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                        rolls?: string;
                        modifier: number;
                        advantage: boolean;
                        disadvantage: boolean;
                        cap?: {
                            min?: number;
                            max?: number;
                        };
                        /** @description The chance of each band, by its id. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description The bands, in the move's order. */
                        outcomes: {
                            id: string;
                            name: string;
                            /** @description The totals that it covers, as the pack writes them, or its condition. */
                            range: string;
                            /** @description The same in a word or two, for an arrow or a column. */
                            label: string;
                            /**
                             * @description What it means for whoever rolls. Colour a band by this.
                             * @enum {string}
                             */
                            tone: "good" | "mixed" | "bad";
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                            costs: {
                                /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life`, `resources.NAME`, or another number of the sheet. */
                                of: string;
                                title: string;
                                best: number;
                                worst: number;
                            }[];
                            /** @description What was assumed or left out, where only the table can tell. */
                            assumes: string[];
                        }[];
                        /** @description It leaves out a modifier that gives too many dice to count. */
                        curve: {
                            modifier: number;
                            /** @description What is thrown, in words, with advantage or disadvantage and the modifier worked in. */
                            rolls?: string;
                            /** @description The chance of each band, by its id. */
                            bands: {
                                [key: string]: string;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignClashOdds: {
        parameters: {
            query?: {
                /** @description All that you add: the attribute, the Proficiency Bonus, any clash bonus and circumstances. */
                modifier?: number;
                /** @description All that the other side adds. */
                against?: number;
                /** @description You have purchased the win on ties. */
                winsTies?: boolean;
                /** @description The other side has. */
                againstWinsTies?: boolean;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        win: string;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        tie: string;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        lose: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignAttunementOdds: {
        parameters: {
            query: {
                /** @description The X of Spellcaster X. */
                spellcaster: number;
                /** @description The Essence held before the roll. */
                pool?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: {
                            successes: number;
                            /** @description The Essence held afterwards. */
                            pool: number;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            atLeast: string;
                        }[];
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        expected: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignDrawOdds: {
        parameters: {
            query: {
                /** @description A list with a line like "4 Swamp" for each kind. */
                deck: string;
                /** @description Such as `2BB`. */
                cost: string;
                /** @description How many are drawn: the mage's skill, less permanents. */
                cards: number;
                /** @description What X stands for in the cost. */
                x?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deck: {
                            [key: string]: number;
                        };
                        cost: string;
                        /** @description How many are drawn. A short deck gives what it has. */
                        cards: number;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        chance: string;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignMasteryOdds: {
        parameters: {
            query?: {
                /** @description The move that is made each time. */
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description Marked on the Spell Clock already. */
                segments?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description The chance of each band, at every attempt. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description Their mean number, or null if the work may never end. */
                        attempts: string | null;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignProjectOdds: {
        parameters: {
            query: {
                /** @description The move that is made each time. */
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
                /** @description What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`. */
                given?: string;
                /** @description As it stands on the project. */
                complexity: number;
                /** @description Made already. */
                progress?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        move: string;
                        name: string;
                        /** @description The chance of each band, at every attempt. */
                        bands: {
                            [key: string]: string;
                        };
                        /** @description Their mean number, or null if the work may never end. */
                        attempts: string | null;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPacks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        packs: {
                            id: string;
                            version: number;
                            name: string;
                            builtIn: boolean;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewPack: {
        parameters: {
            query?: {
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A pack, as YAML or JSON. */
        requestBody: {
            content: {
                "application/yaml": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackPreview"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPackHints: {
        parameters: {
            query?: {
                line?: number;
                /** @description In UTF-16 code units, from 1. */
                column?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A pack, as YAML or JSON. */
        requestBody: {
            content: {
                "application/yaml": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackHints"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCampaignPacks: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        packs: {
                            id: string;
                            version: number;
                            name: string;
                            builtIn: boolean;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    installPack: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        /** @description A pack, as YAML or JSON. */
        requestBody: {
            content: {
                "application/yaml": string;
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seq: number;
                        id: string;
                        version: number;
                        warnings: {
                            /**
                             * @description A pack with an error cannot be installed.
                             * @enum {string}
                             */
                            severity: "error" | "warning";
                            /** @enum {string} */
                            code: "yaml" | "too-big" | "bad-value" | "missing-field" | "unknown-field" | "duplicate-id" | "unknown-attribute" | "unknown-resource" | "unknown-role" | "unknown-move" | "unknown-effect" | "unknown-condition" | "unknown-band" | "unknown-ask" | "unknown-option" | "unknown-list" | "unknown-reference" | "unset-reference" | "band-gap" | "band-overlap" | "unreachable-band" | "unreachable-ask" | "unreachable-option" | "too-many-picks" | "dead-end" | "move-dropped" | "move-replaced" | "move-overridden";
                            message: string;
                            fix: string;
                            /** @description Such as `moves[0].outcomes.mixed`; empty for the whole pack. */
                            path: string;
                            line: number;
                            /** @description In UTF-16 code units, from 1. */
                            column: number;
                            endLine: number;
                            /** @description Just past the last character. */
                            endColumn: number;
                        }[];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignPack: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                pack: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewCampaignPack: {
        parameters: {
            query?: {
                move?: string;
                /** @description The attribute and all the modifiers. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        /** @description A pack, as YAML or JSON. */
        requestBody: {
            content: {
                "application/yaml": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackPreview"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaignPackHints: {
        parameters: {
            query?: {
                line?: number;
                /** @description In UTF-16 code units, from 1. */
                column?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        /** @description A pack, as YAML or JSON. */
        requestBody: {
            content: {
                "application/yaml": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackHints"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPackSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulate: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SimulationQuestion"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Simulation"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUsage: {
        parameters: {
            query?: {
                /** @description By default, the whole campaign. */
                session?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        machines: components["schemas"]["MachinePlays"][];
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUsage: {
        parameters: {
            query?: {
                /** @description By default, the whole campaign. */
                session?: number;
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                machine: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUsageDiagram: {
        parameters: {
            query?: {
                /** @description By default, the whole campaign. */
                session?: number;
                format?: "svg" | "mermaid" | "dot" | "json";
                /** @description `overview` draws only the main steps, in one line. JSON always holds both. */
                view?: "full" | "overview";
            };
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
            };
            path: {
                machine: string;
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                    "text/plain": string;
                    "text/vnd.graphviz": string;
                    "application/json": {
                        id: string;
                        title: string;
                        /** @description What in the story sets a move off. */
                        about?: string;
                        initial: string;
                        /** @description What the chances are worked out for. */
                        roll?: {
                            modifier: number;
                            advantage: boolean;
                            disadvantage: boolean;
                        };
                        /** @description What that roll throws, in words. */
                        rolls?: string;
                        /** @description The main steps, in order. */
                        overview: {
                            /** @description A top-level state, as a flow's `step` names it. */
                            id: string;
                            title: string;
                            actors: ("gm" | "player" | "everyone")[];
                            /** @description What happens there, in a few short lines. */
                            summary: string[];
                            /** @description The ids of the states within it. */
                            states: string[];
                        }[];
                        /** @description What can be done whatever the step, in a sentence. */
                        atAnyStep?: string;
                        states: {
                            /** @description Dotted, as `flow.transitioned` names it. */
                            id: string;
                            title: string;
                            /**
                             * @description Nobody acts at an automatic step.
                             * @enum {string}
                             */
                            actor?: "gm" | "player" | "everyone";
                            final: boolean;
                            /** @description What is said, ruled or rolled here. */
                            notes: string[];
                            /** @description In words. */
                            effects: string[];
                            options: {
                                id: string;
                                title: string;
                                text?: string;
                                /** @description When it can be picked, if not always. */
                                proviso?: string;
                                /** @description In words. */
                                effects: string[];
                            }[];
                        }[];
                        transitions: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        /** @description Commands that fit a step and act on something inside the flow, such as a fight's intents. */
                        allowed: {
                            id: string;
                            from: string;
                            to: string;
                            /** @description The type of a command, or `auto`. */
                            trigger: string;
                            label: string;
                            /** @description The band that it leads into. */
                            band?: string;
                            /** @description The parent state that holds it; empty for the whole machine. */
                            inheritedFrom?: string;
                        }[];
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
                            /** @description The same in a word or two, for an arrow or a column. */
                            label?: string;
                            /**
                             * @description What it means for whoever rolls. Colour a band by this.
                             * @enum {string}
                             */
                            tone?: "good" | "mixed" | "bad";
                            /** @description A fraction in lowest terms. */
                            chance?: string;
                            text: string;
                            /** @description In words. */
                            effects: string[];
                        }[];
                        play?: {
                            /** @description By the transition's id. */
                            transitions: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description By the state's id and the option's, with a colon. */
                            options: {
                                [key: string]: {
                                    taken: number;
                                    /** @description From 0 to 1. */
                                    share: number;
                                    /** @description The share that the design predicts, where it predicts one. */
                                    expected?: number;
                                };
                            };
                            /** @description What was done without leaving a step, with its count, by the state's id. */
                            stays?: {
                                [key: string]: string[];
                            };
                            /** @description Says so, if other versions of the move are counted. */
                            warning?: string;
                        };
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkLive: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description Refused or failed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
