// Generated from the OpenAPI document by `npm run generate:client`. Do not edit.

export interface paths {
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
    "/v1/campaigns/{campaign}/actions/{action}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One action, with its schema and an example */
        get: operations["getAction"];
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
        /** The events that made a value on a sheet what it is */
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
        /** A session as Markdown, to paste into a chat or notes */
        get: operations["getRecap"];
        put?: never;
        post?: never;
        delete?: never;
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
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
                timeSlotsPerDay?: number;
                gmChecksEveryMove?: boolean;
                /** @enum {string} */
                advantage?: "keepBest" | "rollTwice";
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
            /** @description Shown this once: only its hash is kept. */
            token: string;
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
        Command: components["schemas"]["SceneEndCommand"] | components["schemas"]["QuestEndCommand"] | components["schemas"]["DayEndCommand"] | components["schemas"]["SessionEndCommand"] | components["schemas"]["DowntimeStartCommand"] | components["schemas"]["DowntimeEndCommand"] | components["schemas"]["MoveDeclareCommand"] | components["schemas"]["MoveCheckCommand"] | components["schemas"]["MoveProceedCommand"] | components["schemas"]["MoveReviseCommand"] | components["schemas"]["MoveWithdrawCommand"] | components["schemas"]["MoveJoinCommand"] | components["schemas"]["MoveLeaveCommand"] | components["schemas"]["MoveAmendCommand"] | components["schemas"]["MoveRollCommand"] | components["schemas"]["MoveOfferCommand"] | components["schemas"]["MoveChooseCommand"] | components["schemas"]["MoveNarrateCommand"] | components["schemas"]["MoveCancelCommand"] | components["schemas"]["GlyphStabilizeCommand"] | components["schemas"]["ItemUseCommand"] | components["schemas"]["ItemGiveCommand"] | components["schemas"]["CharacterRestCommand"] | components["schemas"]["CombatStartCommand"] | components["schemas"]["CombatAddCommand"] | components["schemas"]["CombatRemoveCommand"] | components["schemas"]["CombatAdvanceCommand"] | components["schemas"]["CombatEndCommand"] | components["schemas"]["CombatDeclareCommand"] | components["schemas"]["CombatRepeatCommand"] | components["schemas"]["CombatPassCommand"] | components["schemas"]["CombatReviseCommand"] | components["schemas"]["CombatPivotCommand"] | components["schemas"]["CombatWithdrawCommand"] | components["schemas"]["CombatRevealCommand"] | components["schemas"]["CombatAssessCommand"] | components["schemas"]["CombatCommitCommand"] | components["schemas"]["CombatOrderCommand"] | components["schemas"]["CombatBeginCommand"] | components["schemas"]["CombatResolveCommand"] | components["schemas"]["CombatRevisitCommand"] | components["schemas"]["CombatClashCommand"] | components["schemas"]["CombatContestCommand"] | components["schemas"]["CombatRollCommand"] | components["schemas"]["CombatBreakTieCommand"] | components["schemas"]["CombatReactCommand"] | components["schemas"]["CombatAllowCommand"] | components["schemas"]["CombatDenyCommand"] | components["schemas"]["CombatSustainCommand"] | components["schemas"]["CombatUpkeepCommand"] | components["schemas"]["CombatReleaseCommand"] | components["schemas"]["EssenceStartCommand"] | components["schemas"]["EssenceAddCommand"] | components["schemas"]["EssenceRemoveCommand"] | components["schemas"]["EssenceEndCommand"] | components["schemas"]["EssenceAttuneCommand"] | components["schemas"]["EssenceCommandCommand"] | components["schemas"]["EssenceCastCommand"] | components["schemas"]["EssenceAdvanceCommand"] | components["schemas"]["EssenceActivateCommand"] | components["schemas"]["EssenceBeginActionCommand"] | components["schemas"]["EssenceEndActionCommand"] | components["schemas"]["EssenceEndActivationCommand"] | components["schemas"]["EssenceGrantCommand"] | components["schemas"]["EssenceBreakCommand"] | components["schemas"]["ManaDrawCommand"] | components["schemas"]["ManaKeepCommand"] | components["schemas"]["ManaReturnCommand"] | components["schemas"]["ManaReleaseCommand"] | components["schemas"]["ManaCastCommand"] | components["schemas"]["ManaLearnCommand"] | components["schemas"]["ManaSacrificeCommand"] | components["schemas"]["ManaTapCommand"] | components["schemas"]["ManaDestroyCommand"] | components["schemas"]["ManaTransferCommand"] | components["schemas"]["ManaSetPlaceCommand"] | components["schemas"]["ManaWaxCommand"] | components["schemas"]["ManaWaneCommand"] | components["schemas"]["ManaEndRoundCommand"] | components["schemas"]["ManaSenseCommand"] | components["schemas"]["HistoryRewindCommand"] | components["schemas"]["CampaignConfigureCommand"] | components["schemas"]["PackInstallCommand"] | components["schemas"]["PackRemoveCommand"] | components["schemas"]["CharacterAddCommand"] | components["schemas"]["CharacterChangeCommand"] | components["schemas"]["CharacterRemoveCommand"] | components["schemas"]["NoteAddCommand"] | components["schemas"]["GmApplyCommand"];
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
         * @description End the day, and give everyone their Time Slots back.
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
         * move.declare
         * @description Begin a move for a character.
         * @example {
         *       "type": "move.declare",
         *       "flow": "m",
         *       "character": "ada",
         *       "move": "shape-the-matrix",
         *       "attribute": "finesse",
         *       "declaration": {
         *         "intent": "Pin the gate shut",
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
         *         "tags": [
         *           "forceful",
         *           "messy",
         *           "area"
         *         ]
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
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            /** @description The character whom it is aimed at, or whom it protects. */
            target?: string;
            /** @description What the move's pack asks for. */
            declaration?: {
                [key: string]: unknown;
            };
            /** @description In a fight, the intent or reaction that the move resolves. */
            intent?: string;
            /** @description In a fight, the intent that it defends against. */
            against?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * move.check
         * @description Pass a declaration as stable, or say what is unstable, and rule on what the move leaves to the GM.
         * @example {
         *       "type": "move.check",
         *       "flow": "m",
         *       "stable": true,
         *       "ruling": {
         *         "complexity": 1
         *       }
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
            stable: boolean;
            /** @description What is unstable. By default, the concerns that the service listed. */
            text?: string;
            /** @description What the move's pack asks the GM for. */
            ruling?: {
                [key: string]: unknown;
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
            /** @description Needed where the move allows more than one. */
            attribute?: string;
            /** @description A new target, or null for none. */
            target?: string | null;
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
         *       "flow": "m",
         *       "dice": [
         *         3,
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
            /** @description Real dice, in a campaign that takes them. */
            dice?: number[];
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
         *       "flow": "m",
         *       "options": [
         *         "overreach"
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
            text: string;
            /** @description Without a `to`, they land on whoever made the move. */
            effects?: components["schemas"]["Effect"][];
            /** @description What the move's pack asks for beside the text. */
            details?: {
                [key: string]: unknown;
            };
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
         *       "character": "ada",
         *       "item": "tonic"
         *     }
         */
        ItemUseCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "item.use";
            character: string;
            item: string;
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
            item: string;
            to: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.rest
         * @description Let characters rest: their ticks clear, and they heal as much as the GM says.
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
            /** @description Wounds that each heals. Default: `0`. */
            wounds?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.start
         * @description Begin a fight, at the Council of its first round.
         * @example {
         *       "type": "combat.start",
         *       "flow": "f",
         *       "combatants": [
         *         "mira",
         *         "sol",
         *         "guard"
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
         *       "flow": "f",
         *       "character": "sol"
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
         *       "flow": "f"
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
            text?: string;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /** @description The intents that it depends on. */
            after?: string[];
            /** @description Only GMs know of it, until it is revealed. */
            secret?: boolean;
            /** @description What the others can tell of it, secret or not. */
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
            /** @description Paid by its owner when it resolves, unless a move resolves it. */
            cost?: components["schemas"]["Cost"][];
            stakes?: string;
            /** @description What it does to its targets if it succeeds. Only GMs see this. */
            effects?: components["schemas"]["Effect"][];
            /** @description What it leaves behind if it succeeds. */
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
                text: string;
                /** @description Where it takes them. */
                movement?: string;
                /** @description A reaction that they have in mind. None has to be noted. */
                notedReaction?: string;
                targets?: string[];
                /** @description The intents that it depends on. */
                after?: string[];
                /** @description Only GMs know of it, until it is revealed. */
                secret?: boolean;
                /** @description What the others can tell of it, secret or not. */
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
                /** @description Paid by its owner when it resolves, unless a move resolves it. */
                cost?: components["schemas"]["Cost"][];
                stakes?: string;
                /** @description What it does to its targets if it succeeds. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
                /** @description What it leaves behind if it succeeds. */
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
                 * @description Passes the stability check of the move that resolves it.
                 * @enum {boolean}
                 */
                stable?: true;
                /** @description The same, with that move's ruling. */
                ruling?: {
                    [key: string]: unknown;
                };
            }[];
            /** @description For a GM: also do what combat.advance would, afterwards. */
            advance?: boolean;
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
            text?: string;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /** @description The intents that it depends on. */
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
            text?: string;
            /** @description Where it takes them. */
            movement?: string;
            /** @description A reaction that they have in mind. None has to be noted. */
            notedReaction?: string;
            targets?: string[];
            /** @description The intents that it depends on. */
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
            /** @description Paid by its owner when it resolves, unless a move resolves it. */
            cost?: components["schemas"]["Cost"][];
            stakes?: string;
            /** @description What it does to its targets if it succeeds. Only GMs see this. */
            effects?: components["schemas"]["Effect"][];
            /** @description What it leaves behind if it succeeds. */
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
                /** @description Paid by its owner when it resolves, unless a move resolves it. */
                cost?: components["schemas"]["Cost"][];
                stakes?: string;
                /** @description What it does to its targets if it succeeds. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
                /** @description What it leaves behind if it succeeds. */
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
                 * @description Passes the stability check of the move that resolves it.
                 * @enum {boolean}
                 */
                stable?: true;
                /** @description The same, with that move's ruling. */
                ruling?: {
                    [key: string]: unknown;
                };
            }[];
            /** @description For a GM: also do what combat.advance would, afterwards. */
            advance?: boolean;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.commit
         * @description Agree to the GM's terms for an intent or a reaction. A GM can do it for absent players, in one list.
         * @example {
         *       "type": "combat.commit",
         *       "flow": "f",
         *       "intent": "lift"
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
            /** @description For a GM: also do what combat.advance would, afterwards. */
            advance?: boolean;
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
            text?: string;
            /** @description Whom it hits after all. */
            targets?: string[];
            /** @description What it does to its targets if it succeeds. Only GMs see this. */
            effects?: components["schemas"]["Effect"][];
            intents?: {
                intent: string;
                /**
                 * @description By default `done`. A cancelled one costs nothing.
                 * @enum {string}
                 */
                outcome?: "done" | "failed" | "cancelled";
                text?: string;
                /** @description Whom it hits after all. */
                targets?: string[];
                /** @description What it does to its targets if it succeeds. Only GMs see this. */
                effects?: components["schemas"]["Effect"][];
            }[];
            /** @description For a GM: also do what combat.advance would, afterwards. */
            advance?: boolean;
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
            possible: boolean;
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
                /** @description Real dice, in a campaign that takes them. */
                dice?: number[];
                /** @description Waits for its player to send combat.roll. Otherwise it is rolled at once. */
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
                /** @description Real dice, in a campaign that takes them. */
                dice?: number[];
                /** @description Waits for its player to send combat.roll. Otherwise it is rolled at once. */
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
            /** @description Real dice, in a campaign that takes them. */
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
         *       "flow": "f",
         *       "character": "guard",
         *       "intent": "guard",
         *       "trigger": "Danger",
         *       "text": "The guard"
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
            /** @description What it answers. */
            trigger: string;
            text: string;
            /** @description Default: `1`. */
            complexity?: number;
            /**
             * @description Beyond `single`, it is ambitious. Default: `"single"`.
             * @enum {string}
             */
            scope?: "self" | "touch" | "single" | "multiple" | "area";
            targets?: string[];
            /** @description The intent that it answers; by default, the one under way. */
            against?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * combat.allow
         * @description Confirm that a reaction is possible, which spends its slot. With a cost or consequences, its owner must then commit.
         * @example {
         *       "type": "combat.allow",
         *       "flow": "f",
         *       "intent": "guard"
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
            /** @description Paid by its owner when it resolves, unless a move resolves it. */
            cost?: components["schemas"]["Cost"][];
            /** @description What it does to its targets if it succeeds. Only GMs see this. */
            effects?: components["schemas"]["Effect"][];
            /** @description What it leaves behind if it succeeds. */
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
            text?: string;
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
            /** @description Real dice, in a campaign that takes them. */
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
         *       "character": "jo",
         *       "cards": [
         *         "B",
         *         "B"
         *       ],
         *       "place": "crypt"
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
            /** @description Real cards, in a campaign that takes them. */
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
            /** @description Needed only when there is more than one way to pay. */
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
                type_line: string;
                mana_cost?: string;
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
            to: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * mana.setPlace
         * @description Build a place's Mana Deck, or build it anew. Its discard, and cards that mages hold, stay where they are.
         * @example {
         *       "type": "mana.setPlace",
         *       "place": "yard",
         *       "deck": {
         *         "B": 4,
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
            place: string;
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
            /** @description Default: `true`. */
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
            /** @description A command's last seq. By default, the last command is taken back. */
            to?: number;
            reason?: string;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * campaign.configure
         * @description Change the campaign's name, dice or settings. What is left out stays as it was.
         * @example {
         *       "type": "campaign.configure",
         *       "settings": {
         *         "timeSlotsPerDay": 24
         *       }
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
                timeSlotsPerDay?: number;
                gmChecksEveryMove?: boolean;
                /** @enum {string} */
                advantage?: "keepBest" | "rollTwice";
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
            /** @description Adds so many, numbered, as the group `id`. */
            count?: number;
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
            }[];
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
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** @description A Student or Caster has one anyway. Its size follows from the attributes. */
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
            recipes?: string[];
            /** @description Purchased rules that change a round's budget. */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /** @description Makes the character a warrior of the Essence game. */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /** @description The Character battlefield role. */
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
            /** @description Makes the character a mage of the Mana Deck game. */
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
                    type_line: string;
                    mana_cost?: string;
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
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
            /** @description Only the GMs, and a seat that holds it, know of a hidden character. */
            hidden?: boolean;
            /** @description Which moves are open. A party character is a `student` and a `caster`. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /** @description Reaching it puts the character down; null for no limit. */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            proficiency?: number;
            sanity?: number;
            conditions?: {
                name: string;
                /**
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** @description Time Slots left today. */
            timeSlots?: number;
            meta?: components["schemas"]["Meta"];
        };
        /**
         * character.change
         * @description Change a sheet, or hide or reveal its character. What is left out stays as it was.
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
            forward?: {
                /** @description Default: `1`. */
                value?: number;
                /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
            }[];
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
                 * @description Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** @description A Student or Caster has one anyway. Its size follows from the attributes. */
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
            recipes?: string[];
            /** @description Purchased rules that change a round's budget. */
            combat?: {
                mainIntents?: number;
                reactionSlots?: number;
                clashBonus?: number;
                winsTies?: boolean;
                /** @description -1 makes each Main Intent a track faster. */
                trackShift?: number;
            };
            /** @description Makes the character a warrior of the Essence game. */
            essence?: {
                /** @description The X of Spellcaster X. Without it, the warrior casts nothing. */
                spellcaster?: number;
                /** @description Without it, distance is no bar. */
                commandRange?: number;
                /** @description The Character battlefield role. */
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
            /** @description Makes the character a mage of the Mana Deck game. */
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
                    type_line: string;
                    mana_cost?: string;
                    card_faces?: unknown[];
                } & {
                    [key: string]: unknown;
                }))[];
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
            /** @description Only the GMs, and a seat that holds it, know of a hidden character. */
            hidden?: boolean;
            /** @description Which moves are open. A party character is a `student` and a `caster`. */
            roles?: string[];
            attributes?: {
                [key: string]: number;
            };
            resources?: {
                [key: string]: number;
            };
            wounds?: number;
            /** @description Reaching it puts the character down; null for no limit. */
            maxWounds?: number | null;
            down?: boolean;
            damage?: number;
            armor?: number;
            proficiency?: number;
            sanity?: number;
            conditions?: {
                name: string;
                /**
                 * @description What must end for the mark to go; `cleared` waits for the GM. Default: `"scene"`.
                 * @enum {string}
                 */
                until?: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** @description Time Slots left today. */
            timeSlots?: number;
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
         * note.add
         * @description Write something into the log.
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
            text: string;
            /** @description Only its writer and the GMs see it. */
            secret?: boolean;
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
            reason: string;
            meta?: components["schemas"]["Meta"];
        };
        /** @description A change. With no `to`, it lands on whoever acts. */
        Effect: components["schemas"]["WoundEffect"] | components["schemas"]["DamageEffect"] | components["schemas"]["HealEffect"] | components["schemas"]["LoseSanityEffect"] | components["schemas"]["RestoreSanityEffect"] | components["schemas"]["MarkEffect"] | components["schemas"]["ClearMarkEffect"] | components["schemas"]["MarkSceneEffect"] | components["schemas"]["ClearSceneMarkEffect"] | components["schemas"]["GainEffect"] | components["schemas"]["SpendEffect"] | components["schemas"]["LoseEffect"] | components["schemas"]["SpendTimeEffect"] | components["schemas"]["GainTimeEffect"] | components["schemas"]["ForwardEffect"] | components["schemas"]["ClearForwardEffect"] | components["schemas"]["OngoingEffect"] | components["schemas"]["ClearOngoingEffect"] | components["schemas"]["BondEffect"] | components["schemas"]["StartMoveEffect"] | components["schemas"]["SoftenAttackEffect"] | components["schemas"]["LandAttackEffect"] | components["schemas"]["MarkTicksEffect"] | components["schemas"]["RestoreTicksEffect"] | components["schemas"]["LockGlyphEffect"] | components["schemas"]["FreeGlyphEffect"] | components["schemas"]["MarkGlyphClockEffect"] | components["schemas"]["GrantProvisionalUseEffect"] | components["schemas"]["SpendProvisionalUseEffect"] | components["schemas"]["MarkSpellClockEffect"] | components["schemas"]["RememberRulingEffect"] | components["schemas"]["PayForSpellEffect"] | components["schemas"]["StudyEffect"] | components["schemas"]["WriteFormulaEffect"] | components["schemas"]["BeginProjectEffect"] | components["schemas"]["ProgressEffect"] | components["schemas"]["FlawEffect"] | components["schemas"]["BeginInscriptionEffect"] | components["schemas"]["GainEssenceEffect"] | components["schemas"]["LoseEssenceEffect"] | components["schemas"]["LoseLifeEffect"] | components["schemas"]["GainLifeEffect"];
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
            to?: string | string[];
            /** @description By default the dealer's damage, or 1. */
            amount?: number;
            /** @description The dealer. */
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
            to?: string | string[];
            /** @description By default, all of them. */
            amount?: number;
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
            to?: string | string[];
            /** @description Default: `1`. */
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
            to?: string | string[];
            name: string;
            /**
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
         * @description Gain some of a resource.
         */
        GainEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain";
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
            to?: string | string[];
            resource: string;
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
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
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
            to?: string | string[];
            /** @description Default: `1`. */
            value?: number;
            /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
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
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "scene" | "quest" | "day" | "session" | "cleared";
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
            to?: string | string[];
            move: string;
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
         * mark-ticks
         * @description Mark ticks on the Mana Track.
         */
        MarkTicksEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-ticks";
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
            to?: string | string[];
            glyph: string;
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
            to?: string | string[];
            glyph: string;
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
            to?: string | string[];
            glyphs: string[];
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
         * pay-for-spell
         * @description Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.
         */
        PayForSpellEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay-for-spell";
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
         * flaw
         * @description Give a project a flaw, which stays on the finished thing.
         */
        FlawEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flaw";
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
         * gain-essence
         * @description Gain Essence, up to the cap.
         */
        GainEssenceEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-essence";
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
            to?: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /** @description A change that says whom it lands on. */
        AimedEffect: components["schemas"]["WoundAimedEffect"] | components["schemas"]["DamageAimedEffect"] | components["schemas"]["HealAimedEffect"] | components["schemas"]["LoseSanityAimedEffect"] | components["schemas"]["RestoreSanityAimedEffect"] | components["schemas"]["MarkAimedEffect"] | components["schemas"]["ClearMarkAimedEffect"] | components["schemas"]["MarkSceneAimedEffect"] | components["schemas"]["ClearSceneMarkAimedEffect"] | components["schemas"]["GainAimedEffect"] | components["schemas"]["SpendAimedEffect"] | components["schemas"]["LoseAimedEffect"] | components["schemas"]["SpendTimeAimedEffect"] | components["schemas"]["GainTimeAimedEffect"] | components["schemas"]["ForwardAimedEffect"] | components["schemas"]["ClearForwardAimedEffect"] | components["schemas"]["OngoingAimedEffect"] | components["schemas"]["ClearOngoingAimedEffect"] | components["schemas"]["BondAimedEffect"] | components["schemas"]["StartMoveAimedEffect"] | components["schemas"]["SoftenAttackAimedEffect"] | components["schemas"]["LandAttackAimedEffect"] | components["schemas"]["MarkTicksAimedEffect"] | components["schemas"]["RestoreTicksAimedEffect"] | components["schemas"]["LockGlyphAimedEffect"] | components["schemas"]["FreeGlyphAimedEffect"] | components["schemas"]["MarkGlyphClockAimedEffect"] | components["schemas"]["GrantProvisionalUseAimedEffect"] | components["schemas"]["SpendProvisionalUseAimedEffect"] | components["schemas"]["MarkSpellClockAimedEffect"] | components["schemas"]["RememberRulingAimedEffect"] | components["schemas"]["PayForSpellAimedEffect"] | components["schemas"]["StudyAimedEffect"] | components["schemas"]["WriteFormulaAimedEffect"] | components["schemas"]["BeginProjectAimedEffect"] | components["schemas"]["ProgressAimedEffect"] | components["schemas"]["FlawAimedEffect"] | components["schemas"]["BeginInscriptionAimedEffect"] | components["schemas"]["GainEssenceAimedEffect"] | components["schemas"]["LoseEssenceAimedEffect"] | components["schemas"]["LoseLifeAimedEffect"] | components["schemas"]["GainLifeAimedEffect"];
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
            to: string | string[];
            /** @description By default the dealer's damage, or 1. */
            amount?: number;
            /** @description The dealer. */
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
            to: string | string[];
            /** @description By default, all of them. */
            amount?: number;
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
            to: string | string[];
            /** @description Default: `1`. */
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
            to: string | string[];
            name: string;
            /**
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
         * @description Gain some of a resource.
         */
        GainAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain";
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
            to: string | string[];
            resource: string;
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
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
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
            to: string | string[];
            /** @description Default: `1`. */
            value?: number;
            /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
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
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "scene" | "quest" | "day" | "session" | "cleared";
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
            to: string | string[];
            move: string;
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
         * mark-ticks
         * @description Mark ticks on the Mana Track.
         */
        MarkTicksAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark-ticks";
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
            to: string | string[];
            glyph: string;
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
            to: string | string[];
            glyph: string;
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
            to: string | string[];
            glyphs: string[];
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
         * pay-for-spell
         * @description Mark a spell's ticks on the caster's Mana Track, or on that of whoever pays for it.
         */
        PayForSpellAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay-for-spell";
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
         * flaw
         * @description Give a project a flaw, which stays on the finished thing.
         */
        FlawAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flaw";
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
         * gain-essence
         * @description Gain Essence, up to the cap.
         */
        GainEssenceAimedEffect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gain-essence";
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
            to: string | string[];
            /** @description Default: `1`. */
            amount?: number;
            when?: components["schemas"]["Condition"];
            unless?: components["schemas"]["Condition"];
        };
        /** @description A change that lands on whoever pays it. */
        Cost: components["schemas"]["WoundCost"] | components["schemas"]["DamageCost"] | components["schemas"]["HealCost"] | components["schemas"]["LoseSanityCost"] | components["schemas"]["RestoreSanityCost"] | components["schemas"]["MarkCost"] | components["schemas"]["ClearMarkCost"] | components["schemas"]["MarkSceneCost"] | components["schemas"]["ClearSceneMarkCost"] | components["schemas"]["GainCost"] | components["schemas"]["SpendCost"] | components["schemas"]["LoseCost"] | components["schemas"]["SpendTimeCost"] | components["schemas"]["GainTimeCost"] | components["schemas"]["ForwardCost"] | components["schemas"]["ClearForwardCost"] | components["schemas"]["OngoingCost"] | components["schemas"]["ClearOngoingCost"] | components["schemas"]["BondCost"] | components["schemas"]["StartMoveCost"] | components["schemas"]["SoftenAttackCost"] | components["schemas"]["LandAttackCost"] | components["schemas"]["MarkTicksCost"] | components["schemas"]["RestoreTicksCost"] | components["schemas"]["LockGlyphCost"] | components["schemas"]["FreeGlyphCost"] | components["schemas"]["MarkGlyphClockCost"] | components["schemas"]["GrantProvisionalUseCost"] | components["schemas"]["SpendProvisionalUseCost"] | components["schemas"]["MarkSpellClockCost"] | components["schemas"]["RememberRulingCost"] | components["schemas"]["PayForSpellCost"] | components["schemas"]["StudyCost"] | components["schemas"]["WriteFormulaCost"] | components["schemas"]["BeginProjectCost"] | components["schemas"]["ProgressCost"] | components["schemas"]["FlawCost"] | components["schemas"]["BeginInscriptionCost"] | components["schemas"]["GainEssenceCost"] | components["schemas"]["LoseEssenceCost"] | components["schemas"]["LoseLifeCost"] | components["schemas"]["GainLifeCost"];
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
            /** @description The dealer. */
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
         * @description Gain some of a resource.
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
            /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
            only?: string;
            /** @description The move that it waits for. */
            move?: string;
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
             * @description Default: `"scene"`.
             * @enum {string}
             */
            until?: "scene" | "quest" | "day" | "session" | "cleared";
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
        /** @description Something that happened. */
        Event: components["schemas"]["FlowTransitionedEvent"] | components["schemas"]["FlowClosedEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["EffectSkippedEvent"] | components["schemas"]["SceneEndedEvent"] | components["schemas"]["QuestEndedEvent"] | components["schemas"]["DayEndedEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["SessionOpenedEvent"] | components["schemas"]["SessionEndedEvent"] | components["schemas"]["SeedRevealedEvent"] | components["schemas"]["DowntimeStartedEvent"] | components["schemas"]["DowntimeEndedEvent"] | components["schemas"]["WoundsTakenEvent"] | components["schemas"]["WoundsHealedEvent"] | components["schemas"]["CharacterDownedEvent"] | components["schemas"]["CharacterRecoveredEvent"] | components["schemas"]["SanityChangedEvent"] | components["schemas"]["ConditionMarkedEvent"] | components["schemas"]["ConditionClearedEvent"] | components["schemas"]["SceneMarkedEvent"] | components["schemas"]["SceneClearedEvent"] | components["schemas"]["ResourceChangedEvent"] | components["schemas"]["TimeSlotsChangedEvent"] | components["schemas"]["MoveDeclaredEvent"] | components["schemas"]["MoveRevisedEvent"] | components["schemas"]["MoveTargetedEvent"] | components["schemas"]["MoveQuestionedEvent"] | components["schemas"]["MoveCheckedEvent"] | components["schemas"]["MoveJoinedEvent"] | components["schemas"]["MoveLeftEvent"] | components["schemas"]["MoveAmendedEvent"] | components["schemas"]["MoveRolledEvent"] | components["schemas"]["MoveBandedEvent"] | components["schemas"]["MoveOfferedEvent"] | components["schemas"]["MovePreparedEvent"] | components["schemas"]["MoveChosenEvent"] | components["schemas"]["MoveNarratedEvent"] | components["schemas"]["MoveCalledOffEvent"] | components["schemas"]["ForwardGainedEvent"] | components["schemas"]["ForwardSpentEvent"] | components["schemas"]["OngoingTakenEvent"] | components["schemas"]["OngoingLiftedEvent"] | components["schemas"]["BondChangedEvent"] | components["schemas"]["ResourceExhaustedEvent"] | components["schemas"]["MoveCalledForEvent"] | components["schemas"]["AttackSoftenedEvent"] | components["schemas"]["TicksMarkedEvent"] | components["schemas"]["TicksRestoredEvent"] | components["schemas"]["GlyphLockedEvent"] | components["schemas"]["GlyphFreedEvent"] | components["schemas"]["GlyphStudiedEvent"] | components["schemas"]["GlyphBorrowedEvent"] | components["schemas"]["GlyphTriedEvent"] | components["schemas"]["GlyphStabilizedEvent"] | components["schemas"]["PatternBegunEvent"] | components["schemas"]["PatternAdvancedEvent"] | components["schemas"]["PatternMasteredEvent"] | components["schemas"]["PatternRuledEvent"] | components["schemas"]["FormulaWrittenEvent"] | components["schemas"]["ProjectBegunEvent"] | components["schemas"]["ProjectAdvancedEvent"] | components["schemas"]["ProjectFlawedEvent"] | components["schemas"]["ProjectFinishedEvent"] | components["schemas"]["ItemUsedEvent"] | components["schemas"]["ItemGivenEvent"] | components["schemas"]["ItemReceivedEvent"] | components["schemas"]["CharacterRestedEvent"] | components["schemas"]["CombatStartedEvent"] | components["schemas"]["CombatJoinedEvent"] | components["schemas"]["CombatLeftEvent"] | components["schemas"]["CombatForgottenEvent"] | components["schemas"]["CombatPassedEvent"] | components["schemas"]["CombatPerceivedEvent"] | components["schemas"]["CombatCouncilClosedEvent"] | components["schemas"]["CombatTrackOpenedEvent"] | components["schemas"]["CombatCarriedEvent"] | components["schemas"]["CombatRoundOpenedEvent"] | components["schemas"]["CombatDeclaredEvent"] | components["schemas"]["CombatRevisedEvent"] | components["schemas"]["CombatAimedEvent"] | components["schemas"]["CombatArmedEvent"] | components["schemas"]["CombatRevealedEvent"] | components["schemas"]["CombatWithdrawnEvent"] | components["schemas"]["CombatAssessedEvent"] | components["schemas"]["CombatAllowedEvent"] | components["schemas"]["CombatWarnedEvent"] | components["schemas"]["CombatCommittedEvent"] | components["schemas"]["CombatRankedEvent"] | components["schemas"]["CombatBegunEvent"] | components["schemas"]["CombatMoveAbandonedEvent"] | components["schemas"]["CombatHandedOnEvent"] | components["schemas"]["CombatLastBlowKeptEvent"] | components["schemas"]["CombatDisturbedEvent"] | components["schemas"]["CombatRevisitedEvent"] | components["schemas"]["CombatDefendedEvent"] | components["schemas"]["CombatResolvedEvent"] | components["schemas"]["CombatCuedEvent"] | components["schemas"]["CombatCalledEvent"] | components["schemas"]["CombatRolledEvent"] | components["schemas"]["CombatClashedEvent"] | components["schemas"]["CombatContestedEvent"] | components["schemas"]["CombatSettledEvent"] | components["schemas"]["CombatOvercomeEvent"] | components["schemas"]["CombatOngoingBegunEvent"] | components["schemas"]["CombatOngoingArmedEvent"] | components["schemas"]["CombatOngoingAppliedEvent"] | components["schemas"]["CombatOngoingEndedEvent"] | components["schemas"]["EssenceStartedEvent"] | components["schemas"]["EssenceJoinedEvent"] | components["schemas"]["EssenceLeftEvent"] | components["schemas"]["EssenceAttunedEvent"] | components["schemas"]["EssenceCommandedEvent"] | components["schemas"]["EssenceSpellCastEvent"] | components["schemas"]["EssenceReadiedEvent"] | components["schemas"]["EssenceActivationsOpenedEvent"] | components["schemas"]["EssenceActivatedEvent"] | components["schemas"]["EssenceActionBegunEvent"] | components["schemas"]["EssenceActionEndedEvent"] | components["schemas"]["EssenceActivationEndedEvent"] | components["schemas"]["EssenceRoundOpenedEvent"] | components["schemas"]["EssencePoolChangedEvent"] | components["schemas"]["EssenceBrokenChangedEvent"] | components["schemas"]["ManaOpenedEvent"] | components["schemas"]["ManaDrawnEvent"] | components["schemas"]["ManaReturnedEvent"] | components["schemas"]["ManaKeptEvent"] | components["schemas"]["ManaReleasedEvent"] | components["schemas"]["ManaSpellCastEvent"] | components["schemas"]["ManaSpellLearnedEvent"] | components["schemas"]["ManaPermanentGainedEvent"] | components["schemas"]["ManaPermanentLostEvent"] | components["schemas"]["ManaPermanentTappedEvent"] | components["schemas"]["ManaRoundClosedEvent"] | components["schemas"]["ManaPlaceNamedEvent"] | components["schemas"]["ManaDeckSetEvent"] | components["schemas"]["ManaRefilledEvent"] | components["schemas"]["ManaRoundEndedEvent"] | components["schemas"]["ManaLifeChangedEvent"] | components["schemas"]["ManaSensedEvent"] | components["schemas"]["HistoryRestoredEvent"] | components["schemas"]["HistoryRewoundEvent"] | components["schemas"]["CampaignCreatedEvent"] | components["schemas"]["CampaignConfiguredEvent"] | components["schemas"]["PackInstalledEvent"] | components["schemas"]["PackRemovedEvent"] | components["schemas"]["CharacterAddedEvent"] | components["schemas"]["CharacterChangedEvent"] | components["schemas"]["CharacterConcealedEvent"] | components["schemas"]["CharacterRevealedEvent"] | components["schemas"]["CharacterRemovedEvent"] | components["schemas"]["NoteAddedEvent"] | components["schemas"]["CommandAcceptedEvent"] | components["schemas"]["CampaignInheritedEvent"] | components["schemas"]["SeatAddedEvent"] | components["schemas"]["SeatChangedEvent"] | components["schemas"]["SeatTokenReplacedEvent"] | components["schemas"]["SeatRemovedEvent"];
        /**
         * flow.transitioned
         * @description Told as: Play goes from declare to stability check / ruling.
         * @example {
         *       "seq": 11,
         *       "at": "2026-12-25T06:01:38.549Z",
         *       "type": "flow.transitioned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 9,
         *         "lastSeq": 13
         *       },
         *       "seat": "player-25d486be12b8",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "machine": "force-your-way",
         *         "from": "declare",
         *         "to": "stabilityCheck.ruling",
         *         "trigger": "auto"
         *       },
         *       "text": "Play goes from declare to stability check / ruling.",
         *       "hash": "d38fd7cd6cecd25ceb1adbd57961bacc3fb10c5f630cc67ee9c2fe2799fa9e5c"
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
            /** @description Its link in the hash chain. */
            hash: string;
        };
        /**
         * flow.closed
         * @description Told as: Force Your Way is resolved.
         * @example {
         *       "seq": 29,
         *       "at": "2026-12-25T06:01:38.588Z",
         *       "type": "flow.closed",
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
         *         "machine": "force-your-way",
         *         "title": "Force Your Way",
         *         "outcome": "resolved"
         *       },
         *       "text": "Force Your Way is resolved.",
         *       "hash": "770cadfc4ba5a1d374bb824d6172e27cbcee1dc4d2e599abc05b8cb150d1bd8c"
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
         *       "seq": 297,
         *       "at": "2026-12-25T06:01:39.596Z",
         *       "type": "round.ended",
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
         *         "characters": [
         *           "guard",
         *           "mira"
         *         ]
         *       },
         *       "text": "A round is over for those in it.",
         *       "hash": "467bf069c000c3da8ffb0b2e10ae013cd74060b10c03e23610f3249ee76fb0bf"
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
         *       "at": "2026-12-25T06:01:38.337Z",
         *       "type": "session.opened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "number": 1,
         *         "seedHash": "14c774def8a04b419840d1f999dec6d0496a6a2163cf61a045c5771b33f8d07e",
         *         "secretSeedHash": "d9d0358301ad401af569012fbbc68c430492a8fcfba1d3aa41f2fc75428cffd2"
         *       },
         *       "text": "Session 1 opens.",
         *       "hash": "34375c0e0505ff61b0ff06de99b918ab08cd841338b92f2a487c413cd097b6a4"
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
         *       "seq": 32,
         *       "at": "2026-12-25T06:01:38.602Z",
         *       "type": "seed.revealed",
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
         *         "secretSeed": "4ce3f3a0ea50c79bed139ba792131760372fdf02e943fc1b5728a4edb0e2344e"
         *       },
         *       "text": "The seed of session 1's secret rolls is shown to the GM.",
         *       "hash": "4fec6991052260d924f0c5f52dabcd95dd51aa50c0b1f5d9b6b21b4757bc9046"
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
         * downtime.started
         * @description Told as: Downtime begins.
         * @example {
         *       "seq": 235,
         *       "at": "2026-12-25T06:01:39.409Z",
         *       "type": "downtime.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "downtime.start",
         *         "firstSeq": 234,
         *         "lastSeq": 235
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {},
         *       "text": "Downtime begins.",
         *       "hash": "a920f797fc1009556dd67ddeb4010a09839588adf0e57abb0405dc861a3ff2ed"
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
         * wounds.taken
         * @description Told as: Ada takes 3 Wounds, and has 3 (Overreach).
         * @example {
         *       "seq": 144,
         *       "at": "2026-12-25T06:01:39.117Z",
         *       "type": "wounds.taken",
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
         *         "amount": 3,
         *         "wounds": 3,
         *         "reason": "Overreach"
         *       },
         *       "text": "Ada takes 3 Wounds, and has 3 (Overreach).",
         *       "hash": "31c3abb6bf435a8024f0a51aab3da9fd8222e893f91a426b4258709149f08b25"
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
         * @description Told as: Ada heals 2 Wounds, and has 1 (rest).
         * @example {
         *       "seq": 269,
         *       "at": "2026-12-25T06:01:39.515Z",
         *       "type": "wounds.healed",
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
         *         "amount": 2,
         *         "wounds": 1,
         *         "reason": "rest"
         *       },
         *       "text": "Ada heals 2 Wounds, and has 1 (rest).",
         *       "hash": "a935dac5d3053eb94891b39ba1b277949d60832f2b50241d4d5c954f38845afa"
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
         * timeSlots.changed
         * @description Told as: Ada uses 1 Time Slot, and has 23 left today (Brew Alchemy).
         * @example {
         *       "seq": 245,
         *       "at": "2026-12-25T06:01:39.433Z",
         *       "type": "timeSlots.changed",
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
         *         "change": -1,
         *         "left": 23,
         *         "reason": "Brew Alchemy"
         *       },
         *       "text": "Ada uses 1 Time Slot, and has 23 left today (Brew Alchemy).",
         *       "hash": "bbbec55a67bbd15222efd3862203b114028e0bd22c1b60ff522fe9a282a00cde"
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
         * move.declared
         * @description Told as: mira declares Strike in Combat.
         * @example {
         *       "seq": 74,
         *       "at": "2026-12-25T06:01:38.874Z",
         *       "type": "move.declared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 69,
         *         "lastSeq": 78
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 74,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "character": "mira",
         *         "move": "strike-in-combat",
         *         "name": "Strike in Combat",
         *         "pack": {
         *           "id": "basic-moves",
         *           "version": 1
         *         },
         *         "deed": "rolls Strike in Combat",
         *         "attribute": "physical",
         *         "declaration": {},
         *         "within": {
         *           "flow": "f",
         *           "intent": "stab",
         *           "attacked": false
         *         }
         *       },
         *       "text": "mira declares Strike in Combat.",
         *       "hash": "0ed65e3b5348f7bc327378810db6bcbbdd7bef917bfb02aabbf73ea57794875d"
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
         * @description Told as: Ada revises the declaration, and now casts Wedge it.
         * @example {
         *       "seq": 995,
         *       "at": "2026-12-25T06:01:42.378Z",
         *       "type": "move.revised",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.revise",
         *         "firstSeq": 994,
         *         "lastSeq": 997
         *       },
         *       "seat": "player-cb2ee4197da7",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 989,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "data": {
         *         "character": "ada",
         *         "deed": "casts Wedge it",
         *         "attribute": "finesse",
         *         "declaration": {
         *           "intent": "Wedge it",
         *           "school": "projection",
         *           "glyphs": [
         *             "faden"
         *           ],
         *           "scale": {
         *             "effect": "minor",
         *             "range": "near",
         *             "area": "single",
         *             "duration": "brief"
         *           },
         *           "tags": []
         *         }
         *       },
         *       "text": "Ada revises the declaration, and now casts Wedge it.",
         *       "hash": "d06c5c932f33426336affcbbda10cc88167328e03e73e44dc7200edb221740b0"
         *     }
         */
        MoveRevisedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.revised";
            data: {
                character: string;
                /** @description What the character does, as it follows their name in a sentence. */
                deed: string;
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
         * @description Told as: The target is The guard.
         * @example {
         *       "seq": 75,
         *       "at": "2026-12-25T06:01:38.874Z",
         *       "type": "move.targeted",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 69,
         *         "lastSeq": 78
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 74,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "target": "guard"
         *       },
         *       "text": "The target is The guard.",
         *       "hash": "13a56244b3f80e91f4127a95636bcf459956ebdc8f087337fb1ef1bd612602a8"
         *     }
         */
        MoveTargetedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "move.targeted";
            data: {
                target?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move.targeted";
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
         * @description Told as: ada rolls Force Your Way: 6 + 3, +0 Physical = 9, a mixed success.
         * @example {
         *       "seq": 16,
         *       "at": "2026-12-25T06:01:38.567Z",
         *       "type": "move.rolled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 14,
         *         "lastSeq": 19
         *       },
         *       "seat": "player-25d486be12b8",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "ada"
         *         }
         *       ],
         *       "data": {
         *         "dice": [
         *           6,
         *           3
         *         ],
         *         "kept": [
         *           6,
         *           3
         *         ],
         *         "modifiers": [
         *           {
         *             "value": 0,
         *             "reason": "Physical"
         *           }
         *         ],
         *         "total": 9,
         *         "band": "mixed",
         *         "source": "server",
         *         "flags": [],
         *         "character": "ada",
         *         "deed": "rolls Force Your Way",
         *         "bandName": "a mixed success"
         *       },
         *       "text": "ada rolls Force Your Way: 6 + 3, +0 Physical = 9, a mixed success.",
         *       "hash": "f52c095576ffdf7ee1d9e4311c7e0951181c6eaf4dc187eee8f6ec91a8f01494"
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
                /** @enum {string} */
                source: "server" | "entered";
                /** @description The move's flags that held at the roll, such as `pushing`. */
                flags: string[];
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
         * @description Told as: The way is forced, at a price.
         * @example {
         *       "seq": 18,
         *       "at": "2026-12-25T06:01:38.567Z",
         *       "type": "move.banded",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 14,
         *         "lastSeq": 19
         *       },
         *       "seat": "player-25d486be12b8",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "band": "mixed",
         *         "text": "The way is forced, at a price."
         *       },
         *       "text": "The way is forced, at a price.",
         *       "hash": "4ccd4a7f5c1bc3e4d745c813bc957f72af6f496fb8c77f2e6983356358fd49d8"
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
         * move.chosen
         * @description Told as: Ada chooses "Overreach" (The gate fuses).
         * @example {
         *       "seq": 142,
         *       "at": "2026-12-25T06:01:39.117Z",
         *       "type": "move.chosen",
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
         *         "ask": "consequence",
         *         "character": "ada",
         *         "options": [
         *           {
         *             "id": "overreach",
         *             "title": "Overreach",
         *             "values": {
         *               "text": "The gate fuses"
         *             }
         *           }
         *         ]
         *       },
         *       "text": "Ada chooses \"Overreach\" (The gate fuses).",
         *       "hash": "6597614c70a073e40dc06ea5116ecea0c9935a0d7d97565060c2cf185fccba1e"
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
         * @description Told as: The GM makes a Hard Move: It goes badly.
         * @example {
         *       "seq": 317,
         *       "at": "2026-12-25T06:01:39.660Z",
         *       "type": "move.narrated",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.narrate",
         *         "firstSeq": 316,
         *         "lastSeq": 319
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 305,
         *       "data": {
         *         "ask": "hard-move",
         *         "hardMove": true,
         *         "text": "It goes badly.",
         *         "details": {}
         *       },
         *       "text": "The GM makes a Hard Move: It goes badly.",
         *       "hash": "babb2554a3b860895c259fe4023c87d357baed2577cb9c880592e1a23ebdea14"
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
         * @description Told as: Ada's +1 Forward is gone (A ruling).
         * @example {
         *       "seq": 415,
         *       "at": "2026-12-25T06:01:40.055Z",
         *       "type": "forward.spent",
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
         *         "value": 1,
         *         "left": [],
         *         "reason": "A ruling"
         *       },
         *       "text": "Ada's +1 Forward is gone (A ruling).",
         *       "hash": "77fbd91f694305f51ef5482c977eeab6b2b55c54ef11ce0184e854b0ab1dc44e"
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
                    /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                    only?: string;
                    /** @description The move that it waits for. */
                    move?: string;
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
                     * @default scene
                     * @enum {string}
                     */
                    until: "scene" | "quest" | "day" | "session" | "cleared";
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
         * @description Told as: The attack deals half its damage.
         * @example {
         *       "seq": 864,
         *       "at": "2026-12-25T06:01:41.864Z",
         *       "type": "attack.softened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 862,
         *         "lastSeq": 871
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "m",
         *       "flowSeq": 852,
         *       "data": {
         *         "damage": "half"
         *       },
         *       "text": "The attack deals half its damage.",
         *       "hash": "9c7349c2851c50615b09f75ec7085269e86eb4c7635eb6cb962d23c8d491efa5"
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
         * ticks.marked
         * @description Told as: Ada marks 1 tick, and the Mana Track stands at 1/6 (Shape the Matrix).
         * @example {
         *       "seq": 126,
         *       "at": "2026-12-25T06:01:39.080Z",
         *       "type": "ticks.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 125,
         *         "lastSeq": 134
         *       },
         *       "seat": "gm-24ea55ea3308",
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
         *         "amount": 1,
         *         "overflow": 0,
         *         "ticks": 1,
         *         "size": 6,
         *         "reason": "Shape the Matrix"
         *       },
         *       "text": "Ada marks 1 tick, and the Mana Track stands at 1/6 (Shape the Matrix).",
         *       "hash": "737f8ef3c28fb8160a1c6cbea0ea9059247489e0f8488c87dff83317468c59e2"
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
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "glyph.freed";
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
         * pattern.begun
         * @description Told as: Ada begins a new pattern, "Pin the gate shut".
         * @example {
         *       "seq": 131,
         *       "at": "2026-12-25T06:01:39.080Z",
         *       "type": "pattern.begun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 125,
         *         "lastSeq": 134
         *       },
         *       "seat": "gm-24ea55ea3308",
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
         *         "pattern": {
         *           "id": "pin-the-gate-shut",
         *           "name": "Pin the gate shut",
         *           "intent": "Pin the gate shut",
         *           "school": "projection",
         *           "glyphs": [
         *             "faden"
         *           ],
         *           "scale": {
         *             "effect": "minor",
         *             "range": "near",
         *             "area": "single",
         *             "duration": "brief"
         *           },
         *           "tags": [
         *             "forceful",
         *             "messy",
         *             "area"
         *           ],
         *           "segments": 0,
         *           "status": "developing"
         *         }
         *       },
         *       "text": "Ada begins a new pattern, \"Pin the gate shut\".",
         *       "hash": "45f19719ab0845c98db64bea0b5ab525428fa7959794265e26297977dffc1f3b"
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
         * @description Told as: Ada marks 1 segment on "Pin the gate shut", whose Spell Clock stands at 1/4.
         * @example {
         *       "seq": 132,
         *       "at": "2026-12-25T06:01:39.080Z",
         *       "type": "pattern.advanced",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 125,
         *         "lastSeq": 134
         *       },
         *       "seat": "gm-24ea55ea3308",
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
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut",
         *         "marked": 1,
         *         "segments": 1
         *       },
         *       "text": "Ada marks 1 segment on \"Pin the gate shut\", whose Spell Clock stands at 1/4.",
         *       "hash": "8a5d5847d77348079e5584ea421432e02927abc6e3321c024d5bfbfd4fbdfb95"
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
         * @description Told as: Ada's "Pin the gate shut" is on record at a base cost of 1.
         * @example {
         *       "seq": 133,
         *       "at": "2026-12-25T06:01:39.080Z",
         *       "type": "pattern.ruled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 125,
         *         "lastSeq": 134
         *       },
         *       "seat": "gm-24ea55ea3308",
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
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut",
         *         "ruling": {
         *           "baseCost": 1
         *         }
         *       },
         *       "text": "Ada's \"Pin the gate shut\" is on record at a base cost of 1.",
         *       "hash": "a57a4e59d5058c19d321fd4d217748979894b9ef32a4bb6d65189eefd8eb36a7"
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
         * @description Told as: Ada starts work on "Tonic", of Complexity 1.
         * @example {
         *       "seq": 247,
         *       "at": "2026-12-25T06:01:39.433Z",
         *       "type": "project.begun",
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
         *         "project": {
         *           "id": "tonic",
         *           "craft": "alchemy",
         *           "name": "Tonic",
         *           "complexity": 1,
         *           "flaws": [],
         *           "progress": 0
         *         }
         *       },
         *       "text": "Ada starts work on \"Tonic\", of Complexity 1.",
         *       "hash": "788765d54479b70164f3f58c6d0ef17e0e4dc5bbb72b8b9a37082f30f3f1ffef"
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
         * item.used
         * @description Told as: Ada uses up "Tonic".
         * @example {
         *       "seq": 257,
         *       "at": "2026-12-25T06:01:39.444Z",
         *       "type": "item.used",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "item.use",
         *         "firstSeq": 256,
         *         "lastSeq": 257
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
         *           "id": "tonic",
         *           "craft": "alchemy",
         *           "name": "Tonic",
         *           "flaws": []
         *         },
         *         "usedUp": true
         *       },
         *       "text": "Ada uses up \"Tonic\".",
         *       "hash": "522b068bfbb98ee17088e833a1432474d21f337f9b3cfbdcfb0bea1eaa6c317b"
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
         *       "seq": 54,
         *       "at": "2026-12-25T06:01:38.793Z",
         *       "type": "combat.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 53,
         *         "lastSeq": 57
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {},
         *       "text": "A fight breaks out. Round 1 opens with the Council.",
         *       "hash": "4324aeb188715ec7453619e4fec602b8e74f0226c30aef814a3d4c590aab423c"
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
         * @description Told as: mira joins the fight.
         * @example {
         *       "seq": 55,
         *       "at": "2026-12-25T06:01:38.793Z",
         *       "type": "combat.joined",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 53,
         *         "lastSeq": 57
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
         *         "character": "mira",
         *         "reactionSlots": 1
         *       },
         *       "text": "mira joins the fight.",
         *       "hash": "f3953a4a64f3999ed497760e46b7e64e47dfcae3b774a4b0cad461bf54076538"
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
         * @description Told as: sol is out of the fight.
         * @example {
         *       "seq": 289,
         *       "at": "2026-12-25T06:01:39.588Z",
         *       "type": "combat.left",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.remove",
         *         "firstSeq": 288,
         *         "lastSeq": 290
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
         *         "character": "sol"
         *       },
         *       "text": "sol is out of the fight.",
         *       "hash": "88710598403079a588d5896c9f06bb41f21fcea23cd9af7f97457e6633fb3f76"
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
         *       "seq": 65,
         *       "at": "2026-12-25T06:01:38.845Z",
         *       "type": "combat.councilClosed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 63,
         *         "lastSeq": 65
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {},
         *       "text": "The Council is over, and the GM reads the scene.",
         *       "hash": "2afac6b883aada26c6749622ac297b63d90e1e4c2acbe8ab3bf5effe355f0387"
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
         *       "seq": 68,
         *       "at": "2026-12-25T06:01:38.852Z",
         *       "type": "combat.trackOpened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 66,
         *         "lastSeq": 68
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {
         *         "track": "fast"
         *       },
         *       "text": "The Fast track opens.",
         *       "hash": "f6377790478bf20e46b6282cfe2dcd58e0e410ab68514dc1fa7bbe785c7a12e0"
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
         * combat.carried
         * @description Told as: Round 1 is resolved, and what lasts is carried forward.
         * @example {
         *       "seq": 296,
         *       "at": "2026-12-25T06:01:39.596Z",
         *       "type": "combat.carried",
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
         *         "round": 1
         *       },
         *       "text": "Round 1 is resolved, and what lasts is carried forward.",
         *       "hash": "c0d5c957b45f49cf8a999a808ccd96b32bdcb0bf6b9d42ad7f14da74f8b976e2"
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
         *       "seq": 660,
         *       "at": "2026-12-25T06:01:41.214Z",
         *       "type": "combat.roundOpened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 658,
         *         "lastSeq": 660
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 634,
         *       "data": {
         *         "round": 2
         *       },
         *       "text": "Round 2 opens with the Council.",
         *       "hash": "638e3ff4f6c75bfb9419e5787a34bd6ac14bbb8af35ca1def3d6db619b99e44b"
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
         * combat.declared
         * @description Told as: The guard asks to react to "Danger": The guard.
         * @example {
         *       "seq": 82,
         *       "at": "2026-12-25T06:01:38.907Z",
         *       "type": "combat.declared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.react",
         *         "firstSeq": 81,
         *         "lastSeq": 85
         *       },
         *       "seat": "player-22526ac2081e",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "intent": "guard",
         *         "character": "guard",
         *         "text": "The guard",
         *         "reaction": {
         *           "trigger": "Danger",
         *           "complexity": 1,
         *           "scope": "single"
         *         },
         *         "secret": false,
         *         "byGm": false
         *       },
         *       "text": "The guard asks to react to \"Danger\": The guard.",
         *       "hash": "245a7a8ac932a668de7edfe1b5e71217a5b26d749ed662bbd6b6f99002a09ecc"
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
                reaction?: {
                    trigger: string;
                    /** @enum {string} */
                    scope: "self" | "touch" | "single" | "multiple" | "area";
                    complexity: number;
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
                pivot: boolean;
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
         * @description Told as: "The ritual" is Heavy, at Complexity 4; costs mark ticks; 2 rounds of work.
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
         *       "text": "\"The ritual\" is Heavy, at Complexity 4; costs mark ticks; 2 rounds of work.",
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
         * @description Told as: The GM allows "The guard", and The guard spends a Reaction Slot.
         * @example {
         *       "seq": 87,
         *       "at": "2026-12-25T06:01:38.923Z",
         *       "type": "combat.allowed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.allow",
         *         "firstSeq": 86,
         *         "lastSeq": 88
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "complexity": 1,
         *         "agreed": true,
         *         "reactionSlots": 0,
         *         "intent": "guard",
         *         "character": "guard",
         *         "label": "The guard"
         *       },
         *       "text": "The GM allows \"The guard\", and The guard spends a Reaction Slot.",
         *       "hash": "03ac0a5e1db2707885cdbd12e2dddb09bef3691b36cc03d0cd77acbae2eff87d"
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
         * @description Told as: mira commits to "The lift".
         * @example {
         *       "seq": 501,
         *       "at": "2026-12-25T06:01:40.582Z",
         *       "type": "combat.committed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.commit",
         *         "firstSeq": 500,
         *         "lastSeq": 502
         *       },
         *       "seat": "player-cea50d5cb873",
         *       "by": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 479,
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "data": {
         *         "intent": "lift",
         *         "character": "mira",
         *         "label": "The lift"
         *       },
         *       "text": "mira commits to \"The lift\".",
         *       "hash": "8a70e7907c317395ad4ed12423762e9b8f522d83ce205d1d4b5ca8be50a75a93"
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
         * @description Told as: mira makes a move for "The stab".
         * @example {
         *       "seq": 70,
         *       "at": "2026-12-25T06:01:38.874Z",
         *       "type": "combat.begun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 69,
         *         "lastSeq": 78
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
         *         "move": "m",
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "text": "mira makes a move for \"The stab\".",
         *       "hash": "8b837f1b793dc1c0273b46d9c0862b5b09644d9a9acfb14fda5213db7d234d04"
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
         * combat.defended
         * @description Told as: The defence of sol will count against "The bite".
         * @example {
         *       "seq": 867,
         *       "at": "2026-12-25T06:01:41.864Z",
         *       "type": "combat.defended",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 862,
         *         "lastSeq": 871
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
         *         "protects": "sol",
         *         "defence": {
         *           "damage": "half"
         *         },
         *         "intent": "bite",
         *         "character": "rat-1",
         *         "label": "The bite",
         *         "group": true
         *       },
         *       "text": "The defence of sol will count against \"The bite\".",
         *       "hash": "ebc992a8f8a86a5ad32009f2dea2d2700333755a8bfe530dead3701bcbc25a7f"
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
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "combat.defended";
        };
        /**
         * combat.resolved
         * @description Told as: The lurker's "The lurk" is dropped: Nobody is left to do it.
         * @example {
         *       "seq": 621,
         *       "at": "2026-12-25T06:01:41.058Z",
         *       "type": "combat.resolved",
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
         *         "outcome": "dropped",
         *         "text": "Nobody is left to do it",
         *         "paid": [],
         *         "intent": "lurk",
         *         "character": "lurker",
         *         "label": "The lurk"
         *       },
         *       "text": "The lurker's \"The lurk\" is dropped: Nobody is left to do it.",
         *       "hash": "d3ef2aab4fed2a35ef203b401750425915ecd89c659f90cedb8bb6a0a93ba839"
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
         * @description Told as: Play returns to "The stab".
         * @example {
         *       "seq": 109,
         *       "at": "2026-12-25T06:01:38.959Z",
         *       "type": "combat.cued",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 107,
         *         "lastSeq": 112
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "flow": "f",
         *       "flowSeq": 54,
         *       "data": {
         *         "next": "resumes",
         *         "intents": [
         *           {
         *             "intent": "stab",
         *             "label": "The stab"
         *           }
         *         ]
         *       },
         *       "text": "Play returns to \"The stab\".",
         *       "hash": "fbe365b15e24ef043aba8e94d6d3b38700ef8fca1d1743d5dcee4940a844a8b8"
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
         *       "hash": "884da8fd02109352a9f38b9091365d8794639a6869598b0d786cbcbad70a98d9"
         *     }
         */
        CombatClashedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.clashed";
            data: {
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
         *       "hash": "e81f6cf2710252485e7c08d21c73cb5416c87550ab2817cebb1e9947dc346b54"
         *     }
         */
        CombatContestedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "combat.contested";
            data: {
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
         *       "hash": "cef6aee0391c94c3e2a04f9f44370d10a3d311baf1846381c15cb7cac4b9c32e"
         *     }
         */
        EssenceActionEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.actionEnded";
            data: {
                /** @description The Incantations that end with it, of casters who are not hidden. */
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
         *       "hash": "09eec9505fb9a09843e72b861e1a269022d3cba8773633208fa97ee997c76671"
         *     }
         */
        EssenceActivationEndedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "essence.activationEnded";
            data: {
                /** @description The Incantations that no Action followed, of casters who are not hidden. */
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
         * @description Told as: jo reaches for mana.
         * @example {
         *       "seq": 207,
         *       "at": "2026-12-25T06:01:39.326Z",
         *       "type": "mana.opened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 206,
         *         "lastSeq": 209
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
         *         "character": "jo"
         *       },
         *       "text": "jo reaches for mana.",
         *       "hash": "dcd0f264148f71044353650f9b50555703e4465368da5c2c181bd571e221a323"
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
         * @description Told as: jo draws B B from Yard.
         * @example {
         *       "seq": 208,
         *       "at": "2026-12-25T06:01:39.326Z",
         *       "type": "mana.drawn",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 206,
         *         "lastSeq": 209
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
         *         "place": "yard",
         *         "name": "Yard",
         *         "cards": [
         *           "B",
         *           "B"
         *         ],
         *         "source": "entered"
         *       },
         *       "text": "jo draws B B from Yard.",
         *       "hash": "4d17c306ccd439b34ac7a7401c11de2a7331a074906039a79f88277ab19c68c4"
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
         * @description Told as: jo puts B back in the deck.
         * @example {
         *       "seq": 727,
         *       "at": "2026-12-25T06:01:41.377Z",
         *       "type": "mana.returned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 723,
         *         "lastSeq": 728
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
         *           "B"
         *         ]
         *       },
         *       "text": "jo puts B back in the deck.",
         *       "hash": "896f850ce0a14515a4d5ce083c0c379700cad10c30f575f26c9f2d64dbb201f1"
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
         * @description Told as: jo keeps B B.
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
         *       "text": "jo keeps B B.",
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
         * @description Told as: jo's kept B B B goes to the discard.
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
         *       "text": "jo's kept B B B goes to the discard.",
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
         * @description Told as: jo casts Blaze with X = 2, paying R U W.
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
         *       "text": "jo casts Blaze with X = 2, paying R U W.",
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
         * @description Told as: jo learns Shock, which costs {R}.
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
         *       "text": "jo learns Shock, which costs {R}.",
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
         * @description Told as: jo's Mox makes R.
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
         *       "text": "jo's Mox makes R.",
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
         * @description Told as: jo's mana round ends.
         * @example {
         *       "seq": 216,
         *       "at": "2026-12-25T06:01:39.339Z",
         *       "type": "mana.roundClosed",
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
         *         "vanished": []
         *       },
         *       "text": "jo's mana round ends.",
         *       "hash": "5124d093a491aa7ef607e02166d4c54c839c2d91dc85c6c3f4494d6532a49ddd"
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
         * mana.placeNamed
         * @description Told as: There is a Mana Deck for Yard.
         * @example {
         *       "seq": 204,
         *       "at": "2026-12-25T06:01:39.319Z",
         *       "type": "mana.placeNamed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 203,
         *         "lastSeq": 205
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard"
         *       },
         *       "text": "There is a Mana Deck for Yard.",
         *       "hash": "d90dc1a7411be1bcce940d6b70fddc962283cfb112bea36a80d680d1175da982"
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
         * @description Told as: The deck of Yard is built, and holds 4 black and 2 red.
         * @example {
         *       "seq": 205,
         *       "at": "2026-12-25T06:01:39.319Z",
         *       "type": "mana.deckSet",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 203,
         *         "lastSeq": 205
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard",
         *         "how": "built",
         *         "deck": {
         *           "B": 4,
         *           "R": 2
         *         }
         *       },
         *       "text": "The deck of Yard is built, and holds 4 black and 2 red.",
         *       "hash": "48a04f63593acd7075804e2b523da4bc3b5ff2ad41d746fdd87016c74e773e65"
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
         *       "seq": 45,
         *       "at": "2026-12-25T06:01:38.759Z",
         *       "type": "history.restored",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "history.rewind",
         *         "firstSeq": 44,
         *         "lastSeq": 46
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "game": {
         *           "name": "Every kind of event",
         *           "dice": "table",
         *           "settings": {
         *             "timeSlotsPerDay": 3,
         *             "gmChecksEveryMove": false,
         *             "advantage": "keepBest",
         *             "manaOverflow": "wound",
         *             "incantationLimit": "spell",
         *             "manaDraw": "full",
         *             "manaRefill": 0
         *           },
         *           "packs": [
         *             {
         *               "id": "basic-moves",
         *               "version": 1,
         *               "name": "Basic moves"
         *             },
         *             {
         *               "id": "magic-moves",
         *               "version": 1,
         *               "name": "Magic moves"
         *             }
         *           ],
         *           "scene": {
         *             "number": 1,
         *             "marks": []
         *           },
         *           "day": 1,
         *           "downtime": false,
         *           "characters": {},
         *           "flows": {}
         *         }
         *       },
         *       "text": "The game is put back as it was.",
         *       "hash": "e89d87f92c162d7c80838b129856f29be781a5653f7f44127973cc4e81d18e4c"
         *     }
         */
        HistoryRestoredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.restored";
            data: {
                game: {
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
                             * @description What must end for the mark to go; `cleared` waits for the GM.
                             * @default scene
                             * @enum {string}
                             */
                            until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                        }[];
                    };
                    day: number;
                    downtime: boolean;
                    characters: {
                        [key: string]: components["schemas"]["Sheet"];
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
                    /** @description The table has seen something of it, or of what came of it. */
                    seen: boolean;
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
         *       "name": "ada",
         *       "side": "party",
         *       "hidden": false,
         *       "roles": [
         *         "student",
         *         "caster"
         *       ],
         *       "attributes": {
         *         "mental": 1,
         *         "calculation": 2,
         *         "finesse": 2,
         *         "willpower": 1,
         *         "memory": 1
         *       },
         *       "resources": {},
         *       "wounds": 0,
         *       "down": false,
         *       "damage": 1,
         *       "armor": 0,
         *       "proficiency": 2,
         *       "sanity": 5,
         *       "hollow": false,
         *       "conditions": [],
         *       "timeSlots": 3,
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
            forward?: {
                /** @default 1 */
                value: number;
                /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                only?: string;
                /** @description The move that it waits for. */
                move?: string;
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
                 * @default scene
                 * @enum {string}
                 */
                until: "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            manaTrack?: {
                ticks: number;
                size: number;
            };
            glyphs?: string[];
            lockedGlyphs?: string[];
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
            recipes?: string[];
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
            };
            id: string;
            name: string;
            side: string;
            /** @description Those who were added by count share one. */
            group?: string;
            hidden: boolean;
            roles: string[];
            attributes: {
                [key: string]: number;
            };
            resources: {
                [key: string]: number;
            };
            wounds: number;
            maxWounds?: number;
            down: boolean;
            damage: number;
            armor: number;
            proficiency: number;
            sanity: number;
            hollow: boolean;
            conditions: {
                name: string;
                /**
                 * @description What must end for the mark to go; `cleared` waits for the GM.
                 * @default scene
                 * @enum {string}
                 */
                until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
            }[];
            /** @description Time Slots left today. */
            timeSlots: number;
        };
        /**
         * @description An open flow whose `kind` is `move`.
         * @example {
         *       "id": "shove",
         *       "seq": 10,
         *       "machine": "force-your-way",
         *       "step": "roll",
         *       "at": "roll",
         *       "revision": 12,
         *       "kind": "move",
         *       "character": "ada",
         *       "move": "force-your-way",
         *       "name": "Force Your Way",
         *       "pack": {
         *         "id": "basic-moves",
         *         "version": 1
         *       },
         *       "deed": "rolls Force Your Way",
         *       "attribute": "physical",
         *       "declaration": {},
         *       "concerns": [],
         *       "helpers": [],
         *       "modifiers": [],
         *       "advantage": false,
         *       "disadvantage": false,
         *       "picked": [],
         *       "answers": {},
         *       "stable": true,
         *       "ruling": {}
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
            /** @description What the character does, as it follows their name in a sentence. */
            deed: string;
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
                /** @enum {string} */
                source: "server" | "entered";
                /** @description The move's flags that held at the roll, such as `pushing`. */
                flags: string[];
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
        };
        /**
         * @description An open flow whose `kind` is `combat`.
         * @example {
         *       "id": "f",
         *       "seq": 54,
         *       "machine": "combat-round",
         *       "step": "council",
         *       "at": "council",
         *       "revision": 54,
         *       "kind": "combat",
         *       "round": 1,
         *       "combatants": {
         *         "mira": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "sol": {
         *           "reactionSlots": 1,
         *           "passed": false
         *         },
         *         "guard": {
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
                    defences?: {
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
                    }[];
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
                    defences?: {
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
                    }[];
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
                    effects?: components["schemas"]["StoredEffect"][];
                    upkeep?: components["schemas"]["StoredEffect"][];
                    /** @description How many more times it applies; absent for no end. */
                    rounds?: number;
                    /** @description The last round in which it applied. */
                    settledIn?: number;
                };
            };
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
         *       "id": "mana-207",
         *       "seq": 207,
         *       "machine": "mana-casting",
         *       "step": "gathering",
         *       "at": "gathering.drawn",
         *       "revision": 209,
         *       "kind": "mana",
         *       "character": "jo"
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
         * @description Told as: GM amends the last roll, and what came of it is taken back.
         * @example {
         *       "seq": 22,
         *       "at": "2026-12-25T06:01:38.588Z",
         *       "type": "history.rewound",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.amend",
         *         "firstSeq": 20,
         *         "lastSeq": 29
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "to": 13,
         *         "kind": "amendment",
         *         "name": "GM"
         *       },
         *       "text": "GM amends the last roll, and what came of it is taken back.",
         *       "hash": "d628017024803cb028c9c79d8b7a2e386e2aef4a3ad47cd88583653da72fc551"
         *     }
         */
        HistoryRewoundEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.rewound";
            data: {
                to: number;
                /** @enum {string} */
                kind: "rewind" | "undo" | "amendment";
                /** @description The name of the seat that did it. */
                name: string;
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
         * campaign.created
         * @description Told as: The campaign "Every kind of event" begins.
         * @example {
         *       "seq": 2,
         *       "at": "2026-12-25T06:01:38.337Z",
         *       "type": "campaign.created",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "name": "Every kind of event",
         *         "dice": "table",
         *         "settings": {
         *           "timeSlotsPerDay": 3,
         *           "gmChecksEveryMove": false,
         *           "advantage": "keepBest",
         *           "manaOverflow": "wound",
         *           "incantationLimit": "spell",
         *           "manaDraw": "full",
         *           "manaRefill": 0
         *         },
         *         "packs": [
         *           {
         *             "id": "basic-moves",
         *             "version": 1,
         *             "name": "Basic moves"
         *           },
         *           {
         *             "id": "magic-moves",
         *             "version": 1,
         *             "name": "Magic moves"
         *           }
         *         ]
         *       },
         *       "text": "The campaign \"Every kind of event\" begins.",
         *       "hash": "284079374105511aede77438276fd0b705dce83b6b0ea303887bedb1cc3f2c44"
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
         * @description Told as: The GM sets timeSlotsPerDay to 24.
         * @example {
         *       "seq": 233,
         *       "at": "2026-12-25T06:01:39.403Z",
         *       "type": "campaign.configured",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "campaign.configure",
         *         "firstSeq": 232,
         *         "lastSeq": 233
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "settings": {
         *           "timeSlotsPerDay": 24
         *         }
         *       },
         *       "text": "The GM sets timeSlotsPerDay to 24.",
         *       "hash": "3f17636a9b6079a7169c2524047e9382bca80ca93fdee6bd674d3f54155f0171"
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
         * @description Told as: The guard enters the story.
         * @example {
         *       "seq": 52,
         *       "at": "2026-12-25T06:01:38.787Z",
         *       "type": "character.added",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.add",
         *         "firstSeq": 51,
         *         "lastSeq": 52
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "data": {
         *         "character": "guard",
         *         "sheet": {
         *           "id": "guard",
         *           "name": "The guard",
         *           "side": "opposition",
         *           "hidden": false,
         *           "roles": [],
         *           "attributes": {},
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 1,
         *           "armor": 0,
         *           "proficiency": 2,
         *           "sanity": 5,
         *           "hollow": false,
         *           "conditions": [],
         *           "timeSlots": 3,
         *           "forward": []
         *         }
         *       },
         *       "text": "The guard enters the story.",
         *       "hash": "61c190520ee64109e2dc904a7ffe0b83353d442c722744af4a91b8460712c673"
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
         * @description Told as: The GM changes Lurker's sheet: armor to 1.
         * @example {
         *       "seq": 427,
         *       "at": "2026-12-25T06:01:40.151Z",
         *       "type": "character.changed",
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
         *         "changes": {
         *           "armor": 1
         *         }
         *       },
         *       "text": "The GM changes Lurker's sheet: armor to 1.",
         *       "hash": "1466f4c107004afeb23be5d0ee41b47e81049b78dfceaf3601c7b373a2952ca5"
         *     }
         */
        CharacterChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "character.changed";
            data: {
                character: string;
                changes: {
                    forward?: {
                        /** @default 1 */
                        value: number;
                        /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                        only?: string;
                        /** @description The move that it waits for. */
                        move?: string;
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
                         * @default scene
                         * @enum {string}
                         */
                        until: "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    manaTrack?: {
                        ticks: number;
                        size: number;
                    };
                    glyphs?: string[];
                    lockedGlyphs?: string[];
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
                    recipes?: string[];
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
                    };
                    id?: string;
                    name?: string;
                    side?: string;
                    /** @description Those who were added by count share one. */
                    group?: string;
                    hidden?: boolean;
                    roles?: string[];
                    attributes?: {
                        [key: string]: number;
                    };
                    resources?: {
                        [key: string]: number;
                    };
                    wounds?: number;
                    maxWounds?: number;
                    down?: boolean;
                    damage?: number;
                    armor?: number;
                    proficiency?: number;
                    sanity?: number;
                    hollow?: boolean;
                    conditions?: {
                        name: string;
                        /**
                         * @description What must end for the mark to go; `cleared` waits for the GM.
                         * @default scene
                         * @enum {string}
                         */
                        until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                    }[];
                    /** @description Time Slots left today. */
                    timeSlots?: number;
                };
                /** @enum {string} */
                lifted?: "maxWounds";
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
         * note.added
         * @description Told as: Note: I took the key.
         * @example {
         *       "seq": 747,
         *       "at": "2026-12-25T06:01:41.501Z",
         *       "type": "note.added",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "note.add",
         *         "firstSeq": 746,
         *         "lastSeq": 747
         *       },
         *       "seat": "player-cb2ee4197da7",
         *       "by": "gm-24ea55ea3308",
         *       "data": {
         *         "text": "I took the key."
         *       },
         *       "text": "Note: I took the key.",
         *       "hash": "11b28d1bd147fbe51be6642baa7e17340e3e3fd854b379dfd1c748da63431160"
         *     }
         */
        NoteAddedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "note.added";
            data: {
                text: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "note.added";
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
         *       "at": "2026-12-25T06:01:38.337Z",
         *       "type": "seat.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-24ea55ea3308",
         *       "data": {
         *         "id": "gm-24ea55ea3308",
         *         "name": "GM",
         *         "role": "gm",
         *         "characters": []
         *       },
         *       "text": "GM takes a seat as a GM.",
         *       "hash": "6b1089170402f287fd679f7540716fb6d805631e812c72bd6f958adc5cdd7f42"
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
         * @description The table, as one seat may see it.
         * @example {
         *       "name": "Every kind of event",
         *       "dice": "table",
         *       "settings": {
         *         "timeSlotsPerDay": 3,
         *         "gmChecksEveryMove": false,
         *         "advantage": "keepBest",
         *         "manaOverflow": "wound",
         *         "incantationLimit": "spell",
         *         "manaDraw": "full",
         *         "manaRefill": 0
         *       },
         *       "packs": [
         *         {
         *           "id": "basic-moves",
         *           "version": 1,
         *           "name": "Basic moves"
         *         },
         *         {
         *           "id": "magic-moves",
         *           "version": 1,
         *           "name": "Magic moves"
         *         }
         *       ],
         *       "seats": {
         *         "gm-24ea55ea3308": {
         *           "id": "gm-24ea55ea3308",
         *           "name": "GM",
         *           "role": "gm",
         *           "characters": []
         *         }
         *       },
         *       "session": {
         *         "number": 1,
         *         "seedHash": "14c774def8a04b419840d1f999dec6d0496a6a2163cf61a045c5771b33f8d07e",
         *         "secretSeedHash": "d9d0358301ad401af569012fbbc68c430492a8fcfba1d3aa41f2fc75428cffd2"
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
         *           "name": "ada",
         *           "side": "party",
         *           "hidden": false,
         *           "roles": [
         *             "student",
         *             "caster"
         *           ],
         *           "attributes": {
         *             "mental": 1,
         *             "calculation": 2,
         *             "finesse": 2,
         *             "willpower": 1,
         *             "memory": 1
         *           },
         *           "resources": {},
         *           "wounds": 0,
         *           "down": false,
         *           "damage": 1,
         *           "armor": 0,
         *           "proficiency": 2,
         *           "sanity": 5,
         *           "hollow": false,
         *           "conditions": [],
         *           "timeSlots": 3,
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
                     * @description What must end for the mark to go; `cleared` waits for the GM.
                     * @default scene
                     * @enum {string}
                     */
                    until: "action" | "scene" | "quest" | "day" | "session" | "cleared";
                }[];
            };
            day: number;
            downtime: boolean;
            characters: {
                [key: string]: components["schemas"]["Sheet"];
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
        };
        /**
         * @description The campaign's house rules.
         * @example {
         *       "timeSlotsPerDay": 3,
         *       "gmChecksEveryMove": false,
         *       "advantage": "keepBest",
         *       "manaOverflow": "wound",
         *       "incantationLimit": "spell",
         *       "manaDraw": "full",
         *       "manaRefill": 0
         *     }
         */
        Settings: {
            timeSlotsPerDay?: number;
            gmChecksEveryMove?: boolean;
            /** @enum {string} */
            advantage?: "keepBest" | "rollTwice";
            /** @enum {string} */
            manaOverflow?: "wound" | "refuse";
            /** @enum {string} */
            incantationLimit?: "spell" | "caster";
            /** @enum {string} */
            manaDraw?: "full" | "topUp";
            manaRefill?: number;
        };
        /**
         * @description Something that the seat can do now.
         * @example {
         *       "id": "move.roll~2f7c0qk1m9d4x",
         *       "type": "move.roll",
         *       "flow": "shove",
         *       "character": "ada",
         *       "title": "Roll",
         *       "waiting": true
         *     }
         */
        Action: {
            /** @description Short enough for a chat button, and good for as long as the action is. */
            id: string;
            type: string;
            flow?: string;
            character?: string;
            move?: string;
            title: string;
            /** @description A flow cannot go on without this action, or one of its alternatives. */
            waiting: boolean;
            /**
             * @description It does at once what other actions of its type do one by one.
             * @enum {boolean}
             */
            several?: true;
            /** @description The command's JSON Schema, narrowed to this moment. */
            schema?: {
                [key: string]: unknown;
            };
            /** @description A command that would be accepted now. */
            example?: components["schemas"]["Command"];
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
            /** @description The part of the story that it opens, such as a round. */
            heading?: string;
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
            /** @description The replay step that it is part of. */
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
                code: "yaml" | "too-big" | "bad-value" | "missing-field" | "unknown-field" | "duplicate-id" | "unknown-attribute" | "unknown-resource" | "unknown-move" | "unknown-effect" | "unknown-condition" | "unknown-band" | "unknown-ask" | "unknown-option" | "unknown-list" | "unknown-reference" | "unset-reference" | "band-gap" | "band-overlap" | "unreachable-band" | "unreachable-ask" | "unreachable-option" | "too-many-picks" | "dead-end";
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
                odds?: {
                    move: string;
                    name: string;
                    /** @description Before advantage. `none` for a move with no roll, whose one band is certain. */
                    dice: string;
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
                        /** @description The totals that it covers, as the pack writes them. */
                        range: string;
                        /**
                         * @description A fraction in lowest terms, `0/1` and `1/1` too.
                         * @example 5/18
                         */
                        chance: string;
                        /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                        costs: {
                            /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life` or `resources.NAME`. */
                            of: string;
                            title: string;
                            best: number;
                            worst: number;
                        }[];
                        /** @description What was assumed or left out, where only the table can tell. */
                        assumes: string[];
                    }[];
                    curve: {
                        modifier: number;
                        /** @description The chance of each band, by its id. */
                        bands: {
                            [key: string]: string;
                        };
                    }[];
                };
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
                /** @description Flows of it that took a step. */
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
            range: string;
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
            /** @description Flows of it that took a step. */
            plays: number;
        };
        Usage: {
            machine: string;
            title: string;
            /** @description Flows of it that took a step. */
            plays: number;
            rolls: number;
            bands: components["schemas"]["BandUsage"][];
            options: components["schemas"]["OptionUsage"][];
            transitions: components["schemas"]["TransitionUsage"][];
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
            taken: number;
            /** @description Of all steps taken from that state. */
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
            header?: never;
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
            header?: never;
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
            query?: never;
            header?: {
                /** @description With a GM's token: the seat to speak for. */
                "Tablelog-Seat"?: string;
                /** @description A repeat gets the first reply again. */
                "idempotency-key"?: string;
                /** @description The last seq that you saw, in quotes. */
                "if-match"?: string;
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
    listActions: {
        parameters: {
            query?: {
                /** @description Only what a flow is waiting for. */
                waiting?: "true" | "false";
                /** @description Only this character's. */
                character?: string;
                /** @description Adds each command's JSON Schema, and an example that would be accepted. */
                detail?: "true" | "false";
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
    getAction: {
        parameters: {
            query?: never;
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
                /** @description Only what is about this character. */
                character?: string;
                /** @description Only what belongs to a flow with this id. */
                flow?: string;
                /** @description An event type, such as `move.rolled`, or its first word. */
                kind?: string;
                /** @description Text that the sentence must hold, in any case. */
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
    streamEvents: {
        parameters: {
            query?: {
                /** @description Start after this seq. */
                after?: number;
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
                /** @description Only what is about this character. */
                character?: string;
                /** @description Only what belongs to a flow with this id. */
                flow?: string;
                /** @description An event type, such as `move.rolled`, or its first word. */
                kind?: string;
                /** @description Text that the sentence must hold, in any case. */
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
            query: {
                character: string;
                /** @description A dotted path on the sheet, such as `wounds` or `manaTrack.ticks`. */
                path: string;
                /** @description Asks about the sheet as it was at this seq. */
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
                /** @description By default, the open one. */
                session?: number;
                /** @description A GM gets the GM's unless they ask otherwise. */
                version?: "gm" | "players";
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
    forkCampaign: {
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
    importCampaign: {
        parameters: {
            query?: never;
            header?: never;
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
                format?: "svg" | "mermaid" | "dot" | "json";
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                                /** @description The totals that it covers, as the pack writes them. */
                                range: string;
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
                format?: "svg" | "mermaid" | "dot" | "json";
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                                /** @description The totals that it covers, as the pack writes them. */
                                range: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                            /** @description The totals that it covers, as the pack writes them. */
                            range: string;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                            costs: {
                                /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life` or `resources.NAME`. */
                                of: string;
                                title: string;
                                best: number;
                                worst: number;
                            }[];
                            /** @description What was assumed or left out, where only the table can tell. */
                            assumes: string[];
                        }[];
                        curve: {
                            modifier: number;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                            /** @description The totals that it covers, as the pack writes them. */
                            range: string;
                            /**
                             * @description A fraction in lowest terms, `0/1` and `1/1` too.
                             * @example 5/18
                             */
                            chance: string;
                            /** @description What it takes from whoever makes the move, each by itself. A gain is below zero. */
                            costs: {
                                /** @description `wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life` or `resources.NAME`. */
                                of: string;
                                title: string;
                                best: number;
                                worst: number;
                            }[];
                            /** @description What was assumed or left out, where only the table can tell. */
                            assumes: string[];
                        }[];
                        curve: {
                            modifier: number;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
                modifier?: number;
                advantage?: boolean;
                disadvantage?: boolean;
                /** @description Dice in place of the move's own, such as `d6+d8`. */
                dice?: string;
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
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                            code: "yaml" | "too-big" | "bad-value" | "missing-field" | "unknown-field" | "duplicate-id" | "unknown-attribute" | "unknown-resource" | "unknown-move" | "unknown-effect" | "unknown-condition" | "unknown-band" | "unknown-ask" | "unknown-option" | "unknown-list" | "unknown-reference" | "unset-reference" | "band-gap" | "band-overlap" | "unreachable-band" | "unreachable-ask" | "unreachable-option" | "too-many-picks" | "dead-end";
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
                /** @description All that is added to the dice. The move's cap applies to it. */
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
                        bands: {
                            id: string;
                            title: string;
                            /** @description A move that is not rolled has one band, with no range or chance. */
                            range?: string;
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
}
