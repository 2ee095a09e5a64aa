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
        /** The built-in machines */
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
    "/v1/campaigns/{campaign}/machines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The machines of this campaign's packs */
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
        /** @description A campaign or a seat, and the token that opens it. */
        Grant: {
            id: string;
            /** @description Shown this once: only its hash is kept. */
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
            code: "invalid" | "unauthenticated" | "forbidden" | "not-found" | "not-now" | "stale" | "too-large" | "against-rules" | "key-reused" | "internal" | "unavailable";
            /** @description Why, and what would work. */
            detail: string;
        };
        NewSeat: {
            name: string;
            /** @enum {string} */
            role: "gm" | "player" | "spectator";
            characters?: string[];
        };
        /** @description Something to do at the table. */
        Command: components["schemas"]["SceneEndCommand"] | components["schemas"]["QuestEndCommand"] | components["schemas"]["DayEndCommand"] | components["schemas"]["SessionEndCommand"] | components["schemas"]["DowntimeStartCommand"] | components["schemas"]["DowntimeEndCommand"] | components["schemas"]["MoveDeclareCommand"] | components["schemas"]["MoveCheckCommand"] | components["schemas"]["MoveProceedCommand"] | components["schemas"]["MoveReviseCommand"] | components["schemas"]["MoveWithdrawCommand"] | components["schemas"]["MoveJoinCommand"] | components["schemas"]["MoveLeaveCommand"] | components["schemas"]["MoveAmendCommand"] | components["schemas"]["MoveRollCommand"] | components["schemas"]["MoveOfferCommand"] | components["schemas"]["MoveChooseCommand"] | components["schemas"]["MoveNarrateCommand"] | components["schemas"]["MoveCancelCommand"] | components["schemas"]["GlyphStabilizeCommand"] | components["schemas"]["ItemUseCommand"] | components["schemas"]["ItemGiveCommand"] | components["schemas"]["CharacterRestCommand"] | components["schemas"]["CombatStartCommand"] | components["schemas"]["CombatAddCommand"] | components["schemas"]["CombatRemoveCommand"] | components["schemas"]["CombatAdvanceCommand"] | components["schemas"]["CombatEndCommand"] | components["schemas"]["CombatDeclareCommand"] | components["schemas"]["CombatRepeatCommand"] | components["schemas"]["CombatPassCommand"] | components["schemas"]["CombatReviseCommand"] | components["schemas"]["CombatPivotCommand"] | components["schemas"]["CombatWithdrawCommand"] | components["schemas"]["CombatRevealCommand"] | components["schemas"]["CombatAssessCommand"] | components["schemas"]["CombatCommitCommand"] | components["schemas"]["CombatOrderCommand"] | components["schemas"]["CombatBeginCommand"] | components["schemas"]["CombatResolveCommand"] | components["schemas"]["CombatRevisitCommand"] | components["schemas"]["CombatClashCommand"] | components["schemas"]["CombatContestCommand"] | components["schemas"]["CombatRollCommand"] | components["schemas"]["CombatBreakTieCommand"] | components["schemas"]["CombatReactCommand"] | components["schemas"]["CombatAllowCommand"] | components["schemas"]["CombatDenyCommand"] | components["schemas"]["CombatSustainCommand"] | components["schemas"]["CombatUpkeepCommand"] | components["schemas"]["CombatReleaseCommand"] | components["schemas"]["EssenceStartCommand"] | components["schemas"]["EssenceAddCommand"] | components["schemas"]["EssenceRemoveCommand"] | components["schemas"]["EssenceEndCommand"] | components["schemas"]["EssenceAttuneCommand"] | components["schemas"]["EssenceCommandCommand"] | components["schemas"]["EssenceCastCommand"] | components["schemas"]["EssenceAdvanceCommand"] | components["schemas"]["EssenceActivateCommand"] | components["schemas"]["EssenceBeginActionCommand"] | components["schemas"]["EssenceEndActionCommand"] | components["schemas"]["EssenceEndActivationCommand"] | components["schemas"]["EssenceGrantCommand"] | components["schemas"]["EssenceBreakCommand"] | components["schemas"]["ManaDrawCommand"] | components["schemas"]["ManaKeepCommand"] | components["schemas"]["ManaReturnCommand"] | components["schemas"]["ManaReleaseCommand"] | components["schemas"]["ManaCastCommand"] | components["schemas"]["ManaLearnCommand"] | components["schemas"]["ManaSacrificeCommand"] | components["schemas"]["ManaTapCommand"] | components["schemas"]["ManaDestroyCommand"] | components["schemas"]["ManaTransferCommand"] | components["schemas"]["ManaSetPlaceCommand"] | components["schemas"]["ManaWaxCommand"] | components["schemas"]["ManaWaneCommand"] | components["schemas"]["ManaEndRoundCommand"] | components["schemas"]["ManaSenseCommand"] | components["schemas"]["HistoryRewindCommand"] | components["schemas"]["CampaignConfigureCommand"] | components["schemas"]["CharacterAddCommand"] | components["schemas"]["CharacterChangeCommand"] | components["schemas"]["CharacterRemoveCommand"] | components["schemas"]["NoteAddCommand"] | components["schemas"]["GmApplyCommand"];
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        Condition: string | components["schemas"]["Condition"][] | ({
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * essence.remove
         * @description Take a warrior out of the battle. Their Activation ends with it.
         * @example {
         *       "type": "essence.remove",
         *       "flow": "battle",
         *       "character": "ada"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * essence.cast
         * @description Spend Essence on a spell: a Command Ability, an Incantation or a Unique Action.
         * @example {
         *       "type": "essence.cast",
         *       "flow": "b",
         *       "character": "seer",
         *       "spell": "rally"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.draw
         * @description Draw cards from a place's Mana Deck, once a round. A short deck gives what it has.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.keep
         * @description Hold fresh cards for a later round. Each burns a life in every round with no spell.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.return
         * @description Put fresh cards back in the deck now. The round's end does it anyway.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.release
         * @description Let kept cards go to the discard.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.cast
         * @description Cast a spell from the book, with fresh cards, kept cards and what permanents have made.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.sacrifice
         * @description Give up a permanent, for whatever mana that makes.
         * @example {
         *       "type": "mana.sacrifice",
         *       "character": "jo",
         *       "permanent": "Tinder Wall"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.tap
         * @description Take the mana that a permanent makes, once a round.
         * @example {
         *       "type": "mana.tap",
         *       "character": "jo",
         *       "permanent": "Stone"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * mana.transfer
         * @description Pass control of a permanent to another mage, and with it the cost to their skill.
         * @example {
         *       "type": "mana.transfer",
         *       "character": "ada",
         *       "permanent": "Wall of Fire",
         *       "to": "bo"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * character.add
         * @description Add a character, with as much of a sheet as there is, or a group of them that are alike.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * character.change
         * @description Change a sheet, or hide or reveal its character. What is left out stays as it was.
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * character.remove
         * @description Take a character out of the campaign, and out of every open flow.
         * @example {
         *       "type": "character.remove",
         *       "character": "raider"
         *     }
         */
        CharacterRemoveCommand: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "character.remove";
            character: string;
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /**
         * gm.apply
         * @description Apply effects outside any move: a correction, a rest, a reward.
         * @example {
         *       "type": "gm.apply",
         *       "effects": [
         *         {
         *           "type": "clear-forward",
         *           "to": "ada"
         *         },
         *         {
         *           "type": "free-glyph",
         *           "glyph": "Faden",
         *           "to": "ada"
         *         },
         *         {
         *           "type": "clear-mark",
         *           "name": "soaked",
         *           "to": "ada"
         *         },
         *         {
         *           "type": "gain-time",
         *           "to": "ada"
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
            /** @description Your own short notes, such as a chat user. The log keeps them with the command. */
            meta?: {
                [key: string]: string | number | boolean;
            };
        };
        /** @description A change. With no `to`, it lands on whoever acts. */
        Effect: components["schemas"]["WoundEffect"] | components["schemas"]["DamageEffect"] | components["schemas"]["HealEffect"] | components["schemas"]["LoseSanityEffect"] | components["schemas"]["RestoreSanityEffect"] | components["schemas"]["MarkEffect"] | components["schemas"]["ClearMarkEffect"] | components["schemas"]["MarkSceneEffect"] | components["schemas"]["ClearSceneMarkEffect"] | components["schemas"]["GainEffect"] | components["schemas"]["SpendEffect"] | components["schemas"]["LoseEffect"] | components["schemas"]["SpendTimeEffect"] | components["schemas"]["GainTimeEffect"] | components["schemas"]["ForwardEffect"] | components["schemas"]["ClearForwardEffect"] | components["schemas"]["SoftenAttackEffect"] | components["schemas"]["LandAttackEffect"] | components["schemas"]["MarkTicksEffect"] | components["schemas"]["RestoreTicksEffect"] | components["schemas"]["LockGlyphEffect"] | components["schemas"]["FreeGlyphEffect"] | components["schemas"]["MarkGlyphClockEffect"] | components["schemas"]["GrantProvisionalUseEffect"] | components["schemas"]["SpendProvisionalUseEffect"] | components["schemas"]["MarkSpellClockEffect"] | components["schemas"]["RememberRulingEffect"] | components["schemas"]["PayForSpellEffect"] | components["schemas"]["StudyEffect"] | components["schemas"]["WriteFormulaEffect"] | components["schemas"]["BeginProjectEffect"] | components["schemas"]["ProgressEffect"] | components["schemas"]["FlawEffect"] | components["schemas"]["BeginInscriptionEffect"] | components["schemas"]["GainEssenceEffect"] | components["schemas"]["LoseEssenceEffect"] | components["schemas"]["LoseLifeEffect"] | components["schemas"]["GainLifeEffect"];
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
        AimedEffect: components["schemas"]["WoundAimedEffect"] | components["schemas"]["DamageAimedEffect"] | components["schemas"]["HealAimedEffect"] | components["schemas"]["LoseSanityAimedEffect"] | components["schemas"]["RestoreSanityAimedEffect"] | components["schemas"]["MarkAimedEffect"] | components["schemas"]["ClearMarkAimedEffect"] | components["schemas"]["MarkSceneAimedEffect"] | components["schemas"]["ClearSceneMarkAimedEffect"] | components["schemas"]["GainAimedEffect"] | components["schemas"]["SpendAimedEffect"] | components["schemas"]["LoseAimedEffect"] | components["schemas"]["SpendTimeAimedEffect"] | components["schemas"]["GainTimeAimedEffect"] | components["schemas"]["ForwardAimedEffect"] | components["schemas"]["ClearForwardAimedEffect"] | components["schemas"]["SoftenAttackAimedEffect"] | components["schemas"]["LandAttackAimedEffect"] | components["schemas"]["MarkTicksAimedEffect"] | components["schemas"]["RestoreTicksAimedEffect"] | components["schemas"]["LockGlyphAimedEffect"] | components["schemas"]["FreeGlyphAimedEffect"] | components["schemas"]["MarkGlyphClockAimedEffect"] | components["schemas"]["GrantProvisionalUseAimedEffect"] | components["schemas"]["SpendProvisionalUseAimedEffect"] | components["schemas"]["MarkSpellClockAimedEffect"] | components["schemas"]["RememberRulingAimedEffect"] | components["schemas"]["PayForSpellAimedEffect"] | components["schemas"]["StudyAimedEffect"] | components["schemas"]["WriteFormulaAimedEffect"] | components["schemas"]["BeginProjectAimedEffect"] | components["schemas"]["ProgressAimedEffect"] | components["schemas"]["FlawAimedEffect"] | components["schemas"]["BeginInscriptionAimedEffect"] | components["schemas"]["GainEssenceAimedEffect"] | components["schemas"]["LoseEssenceAimedEffect"] | components["schemas"]["LoseLifeAimedEffect"] | components["schemas"]["GainLifeAimedEffect"];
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
        Cost: components["schemas"]["WoundCost"] | components["schemas"]["DamageCost"] | components["schemas"]["HealCost"] | components["schemas"]["LoseSanityCost"] | components["schemas"]["RestoreSanityCost"] | components["schemas"]["MarkCost"] | components["schemas"]["ClearMarkCost"] | components["schemas"]["MarkSceneCost"] | components["schemas"]["ClearSceneMarkCost"] | components["schemas"]["GainCost"] | components["schemas"]["SpendCost"] | components["schemas"]["LoseCost"] | components["schemas"]["SpendTimeCost"] | components["schemas"]["GainTimeCost"] | components["schemas"]["ForwardCost"] | components["schemas"]["ClearForwardCost"] | components["schemas"]["SoftenAttackCost"] | components["schemas"]["LandAttackCost"] | components["schemas"]["MarkTicksCost"] | components["schemas"]["RestoreTicksCost"] | components["schemas"]["LockGlyphCost"] | components["schemas"]["FreeGlyphCost"] | components["schemas"]["MarkGlyphClockCost"] | components["schemas"]["GrantProvisionalUseCost"] | components["schemas"]["SpendProvisionalUseCost"] | components["schemas"]["MarkSpellClockCost"] | components["schemas"]["RememberRulingCost"] | components["schemas"]["PayForSpellCost"] | components["schemas"]["StudyCost"] | components["schemas"]["WriteFormulaCost"] | components["schemas"]["BeginProjectCost"] | components["schemas"]["ProgressCost"] | components["schemas"]["FlawCost"] | components["schemas"]["BeginInscriptionCost"] | components["schemas"]["GainEssenceCost"] | components["schemas"]["LoseEssenceCost"] | components["schemas"]["LoseLifeCost"] | components["schemas"]["GainLifeCost"];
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
        Event: components["schemas"]["FlowTransitionedEvent"] | components["schemas"]["FlowClosedEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["EffectSkippedEvent"] | components["schemas"]["SceneEndedEvent"] | components["schemas"]["QuestEndedEvent"] | components["schemas"]["DayEndedEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["SessionOpenedEvent"] | components["schemas"]["SessionEndedEvent"] | components["schemas"]["SeedRevealedEvent"] | components["schemas"]["DowntimeStartedEvent"] | components["schemas"]["DowntimeEndedEvent"] | components["schemas"]["WoundsTakenEvent"] | components["schemas"]["WoundsHealedEvent"] | components["schemas"]["CharacterDownedEvent"] | components["schemas"]["CharacterRecoveredEvent"] | components["schemas"]["SanityChangedEvent"] | components["schemas"]["ConditionMarkedEvent"] | components["schemas"]["ConditionClearedEvent"] | components["schemas"]["SceneMarkedEvent"] | components["schemas"]["SceneClearedEvent"] | components["schemas"]["ResourceChangedEvent"] | components["schemas"]["TimeSlotsChangedEvent"] | components["schemas"]["MoveDeclaredEvent"] | components["schemas"]["MoveRevisedEvent"] | components["schemas"]["MoveTargetedEvent"] | components["schemas"]["MoveQuestionedEvent"] | components["schemas"]["MoveCheckedEvent"] | components["schemas"]["MoveJoinedEvent"] | components["schemas"]["MoveLeftEvent"] | components["schemas"]["MoveAmendedEvent"] | components["schemas"]["MoveRolledEvent"] | components["schemas"]["MoveBandedEvent"] | components["schemas"]["MoveOfferedEvent"] | components["schemas"]["MovePreparedEvent"] | components["schemas"]["MoveChosenEvent"] | components["schemas"]["MoveNarratedEvent"] | components["schemas"]["MoveCalledOffEvent"] | components["schemas"]["ForwardGainedEvent"] | components["schemas"]["ForwardSpentEvent"] | components["schemas"]["AttackSoftenedEvent"] | components["schemas"]["TicksMarkedEvent"] | components["schemas"]["TicksRestoredEvent"] | components["schemas"]["GlyphLockedEvent"] | components["schemas"]["GlyphFreedEvent"] | components["schemas"]["GlyphStudiedEvent"] | components["schemas"]["GlyphBorrowedEvent"] | components["schemas"]["GlyphTriedEvent"] | components["schemas"]["GlyphStabilizedEvent"] | components["schemas"]["PatternBegunEvent"] | components["schemas"]["PatternAdvancedEvent"] | components["schemas"]["PatternMasteredEvent"] | components["schemas"]["PatternRuledEvent"] | components["schemas"]["FormulaWrittenEvent"] | components["schemas"]["ProjectBegunEvent"] | components["schemas"]["ProjectAdvancedEvent"] | components["schemas"]["ProjectFlawedEvent"] | components["schemas"]["ProjectFinishedEvent"] | components["schemas"]["ItemUsedEvent"] | components["schemas"]["ItemGivenEvent"] | components["schemas"]["ItemReceivedEvent"] | components["schemas"]["CharacterRestedEvent"] | components["schemas"]["CombatStartedEvent"] | components["schemas"]["CombatJoinedEvent"] | components["schemas"]["CombatLeftEvent"] | components["schemas"]["CombatForgottenEvent"] | components["schemas"]["CombatPassedEvent"] | components["schemas"]["CombatPerceivedEvent"] | components["schemas"]["CombatCouncilClosedEvent"] | components["schemas"]["CombatTrackOpenedEvent"] | components["schemas"]["CombatCarriedEvent"] | components["schemas"]["CombatRoundOpenedEvent"] | components["schemas"]["CombatDeclaredEvent"] | components["schemas"]["CombatRevisedEvent"] | components["schemas"]["CombatAimedEvent"] | components["schemas"]["CombatArmedEvent"] | components["schemas"]["CombatRevealedEvent"] | components["schemas"]["CombatWithdrawnEvent"] | components["schemas"]["CombatAssessedEvent"] | components["schemas"]["CombatAllowedEvent"] | components["schemas"]["CombatWarnedEvent"] | components["schemas"]["CombatCommittedEvent"] | components["schemas"]["CombatRankedEvent"] | components["schemas"]["CombatBegunEvent"] | components["schemas"]["CombatMoveAbandonedEvent"] | components["schemas"]["CombatHandedOnEvent"] | components["schemas"]["CombatLastBlowKeptEvent"] | components["schemas"]["CombatDisturbedEvent"] | components["schemas"]["CombatRevisitedEvent"] | components["schemas"]["CombatDefendedEvent"] | components["schemas"]["CombatResolvedEvent"] | components["schemas"]["CombatCuedEvent"] | components["schemas"]["CombatCalledEvent"] | components["schemas"]["CombatRolledEvent"] | components["schemas"]["CombatClashedEvent"] | components["schemas"]["CombatContestedEvent"] | components["schemas"]["CombatSettledEvent"] | components["schemas"]["CombatOvercomeEvent"] | components["schemas"]["CombatOngoingBegunEvent"] | components["schemas"]["CombatOngoingArmedEvent"] | components["schemas"]["CombatOngoingAppliedEvent"] | components["schemas"]["CombatOngoingEndedEvent"] | components["schemas"]["EssenceStartedEvent"] | components["schemas"]["EssenceJoinedEvent"] | components["schemas"]["EssenceLeftEvent"] | components["schemas"]["EssenceAttunedEvent"] | components["schemas"]["EssenceCommandedEvent"] | components["schemas"]["EssenceSpellCastEvent"] | components["schemas"]["EssenceReadiedEvent"] | components["schemas"]["EssenceActivationsOpenedEvent"] | components["schemas"]["EssenceActivatedEvent"] | components["schemas"]["EssenceActionBegunEvent"] | components["schemas"]["EssenceActionEndedEvent"] | components["schemas"]["EssenceActivationEndedEvent"] | components["schemas"]["EssenceRoundOpenedEvent"] | components["schemas"]["EssencePoolChangedEvent"] | components["schemas"]["EssenceBrokenChangedEvent"] | components["schemas"]["ManaOpenedEvent"] | components["schemas"]["ManaDrawnEvent"] | components["schemas"]["ManaReturnedEvent"] | components["schemas"]["ManaKeptEvent"] | components["schemas"]["ManaReleasedEvent"] | components["schemas"]["ManaSpellCastEvent"] | components["schemas"]["ManaSpellLearnedEvent"] | components["schemas"]["ManaPermanentGainedEvent"] | components["schemas"]["ManaPermanentLostEvent"] | components["schemas"]["ManaPermanentTappedEvent"] | components["schemas"]["ManaRoundClosedEvent"] | components["schemas"]["ManaPlaceNamedEvent"] | components["schemas"]["ManaDeckSetEvent"] | components["schemas"]["ManaRefilledEvent"] | components["schemas"]["ManaRoundEndedEvent"] | components["schemas"]["ManaLifeChangedEvent"] | components["schemas"]["ManaSensedEvent"] | components["schemas"]["HistoryRestoredEvent"] | components["schemas"]["HistoryRewoundEvent"] | components["schemas"]["CampaignCreatedEvent"] | components["schemas"]["CampaignConfiguredEvent"] | components["schemas"]["CharacterAddedEvent"] | components["schemas"]["CharacterChangedEvent"] | components["schemas"]["CharacterConcealedEvent"] | components["schemas"]["CharacterRevealedEvent"] | components["schemas"]["CharacterRemovedEvent"] | components["schemas"]["NoteAddedEvent"] | components["schemas"]["CommandAcceptedEvent"] | components["schemas"]["CampaignInheritedEvent"] | components["schemas"]["SeatAddedEvent"] | components["schemas"]["SeatChangedEvent"] | components["schemas"]["SeatTokenReplacedEvent"] | components["schemas"]["SeatRemovedEvent"];
        /**
         * flow.transitioned
         * @description Told as: Play goes from declare to stability check / ruling.
         * @example {
         *       "seq": 11,
         *       "type": "flow.transitioned",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 9,
         *         "lastSeq": 13
         *       },
         *       "seat": "player-92f8b8a918d7",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "machine": "force-your-way",
         *         "from": "declare",
         *         "to": "stabilityCheck.ruling",
         *         "trigger": "auto"
         *       },
         *       "at": "2026-12-25T05:53:11.766Z",
         *       "text": "Play goes from declare to stability check / ruling.",
         *       "hash": "7a3af85552510311697218ea96012d34bc3cc2f410a395be0a96c0f6ebdd1be4"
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
         * @description Told as: Strike in Combat is cancelled.
         * @example {
         *       "seq": 99,
         *       "type": "flow.closed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 69,
         *       "data": {
         *         "machine": "strike-in-combat",
         *         "title": "Strike in Combat",
         *         "outcome": "cancelled"
         *       },
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "Strike in Combat is cancelled.",
         *       "hash": "5d8a369ddf594fdbc93df033b374c7399b05d8afe34bf68af06d50935873fd7c"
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
         * @description Told as: The server rolls 2 (d3), 2 (d2), 1 (d1).
         * @example {
         *       "seq": 1113,
         *       "type": "dice.rolled",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 1111,
         *         "lastSeq": 1115
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-1112",
         *       "flowSeq": 1112,
         *       "data": {
         *         "source": "server",
         *         "seed": "secret",
         *         "picks": "cards",
         *         "dice": [
         *           {
         *             "index": 0,
         *             "sides": 3,
         *             "value": 2
         *           },
         *           {
         *             "index": 1,
         *             "sides": 2,
         *             "value": 2
         *           },
         *           {
         *             "index": 2,
         *             "sides": 1,
         *             "value": 1
         *           }
         *         ]
         *       },
         *       "at": "2026-12-25T05:53:15.693Z",
         *       "text": "The server rolls 2 (d3), 2 (d2), 1 (d1).",
         *       "hash": "79ad5dd44790d10b723c036bf33bae24ff3e1184281a6c7b5091993964826956"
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
         * @description Told as: The effect "spend" could not be applied. Ada is short of gold: this needs 1, and resources.gold is 0.
         * @example {
         *       "seq": 1067,
         *       "type": "effect.skipped",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1064,
         *         "lastSeq": 1069
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1045,
         *       "data": {
         *         "effect": "spend",
         *         "why": "Ada is short of gold: this needs 1, and resources.gold is 0."
         *       },
         *       "at": "2026-12-25T05:53:15.569Z",
         *       "text": "The effect \"spend\" could not be applied. Ada is short of gold: this needs 1, and resources.gold is 0.",
         *       "hash": "3e4e4d98466334423b95a8c4e73604c1bd522aff18442e993a61381f366c409f"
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
         *       "seq": 374,
         *       "type": "scene.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "scene.end",
         *         "firstSeq": 373,
         *         "lastSeq": 374
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "number": 1
         *       },
         *       "at": "2026-12-25T05:53:13.392Z",
         *       "text": "Scene 1 ends.",
         *       "hash": "85e7ebf0a750fea0c98af89a0dd66cf09863168a7411c9d07c8d2b459e79e252"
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
         *       "seq": 376,
         *       "type": "quest.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "quest.end",
         *         "firstSeq": 375,
         *         "lastSeq": 376
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {},
         *       "at": "2026-12-25T05:53:13.399Z",
         *       "text": "The quest ends.",
         *       "hash": "6e0471fef4135156b63e8f86e50d8e90959e74435394d9f92bb546d4a99a9b17"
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
         *       "seq": 253,
         *       "type": "day.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "day.end",
         *         "firstSeq": 252,
         *         "lastSeq": 254
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "number": 1
         *       },
         *       "at": "2026-12-25T05:53:12.914Z",
         *       "text": "Day 1 ends.",
         *       "hash": "62a8594c63a49e974c3bdca8f5473ea392209876059268c719e4d39582bf8b6a"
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
         *       "seq": 286,
         *       "type": "round.ended",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 283,
         *         "lastSeq": 287
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
         *       "data": {
         *         "characters": [
         *           "guard",
         *           "mira"
         *         ]
         *       },
         *       "at": "2026-12-25T05:53:13.045Z",
         *       "text": "A round is over for those in it.",
         *       "hash": "570b9a9368973795de917fa08e4befc0b1c9242677ccd63b45bed969e4d0ba9c"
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
         *       "type": "session.opened",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "number": 1,
         *         "seedHash": "66a4e1ee14084ae2f9d6600efa6391ac9acb09ee924adf03d6af26ebc708ba89",
         *         "secretSeedHash": "b881430ddb885f8e30d44e06133efa5a75812360d70bf62227420255a2ae19d4"
         *       },
         *       "at": "2026-12-25T05:53:11.615Z",
         *       "text": "Session 1 opens.",
         *       "hash": "1330d24a7c9a55d5de67ca3034e38f57673f5c4078389093ede0bd37b130f199"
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
         *       "seq": 30,
         *       "type": "session.ended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "session.end",
         *         "firstSeq": 29,
         *         "lastSeq": 32
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "number": 1,
         *         "title": "The gate",
         *         "seed": "ba068f21ac49511ef5a9adb4249da49f4b0c2d12d5d0aabe1ea98c75ff15ac82"
         *       },
         *       "at": "2026-12-25T05:53:11.827Z",
         *       "text": "Session 1, \"The gate\", ends.",
         *       "hash": "808c6580e87ae7043a43671696e86712d537143ab421a04466b979be9636ae7e"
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
         *       "seq": 31,
         *       "type": "seed.revealed",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "session.end",
         *         "firstSeq": 29,
         *         "lastSeq": 32
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "number": 1,
         *         "secretSeed": "2d8f28573fada322d2cb9f4dbfbc730529f4c7546a94602e32456b2d38463464"
         *       },
         *       "at": "2026-12-25T05:53:11.827Z",
         *       "text": "The seed of session 1's secret rolls is shown to the GM.",
         *       "hash": "bec82b3483920561e033d4feb84353fb0262de70ef5aaff9dae207be62c7133b"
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
         *       "seq": 224,
         *       "type": "downtime.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "downtime.start",
         *         "firstSeq": 223,
         *         "lastSeq": 224
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.784Z",
         *       "text": "Downtime begins.",
         *       "hash": "e6f9109bd5b2b65807e207255f2de965cee63d4360200b838513f99bca3cfaa6"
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
         *       "seq": 904,
         *       "type": "downtime.ended",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "downtime.end",
         *         "firstSeq": 903,
         *         "lastSeq": 904
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {},
         *       "at": "2026-12-25T05:53:15.140Z",
         *       "text": "Downtime is over.",
         *       "hash": "c97a64dc44960abbd08585a1d7cdb3f0d8b734b6cb72e682a70f216a1bc2b8c4"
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
         *       "seq": 139,
         *       "type": "wounds.taken",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 136,
         *         "lastSeq": 141
         *       },
         *       "seat": "player-f2dc9eceb39c",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "character": "ada",
         *         "amount": 3,
         *         "wounds": 3,
         *         "reason": "Overreach"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.371Z",
         *       "text": "Ada takes 3 Wounds, and has 3 (Overreach).",
         *       "hash": "09d45afb5c24e625172c79423168f0e37569d0acda66766213d0860909a1c123"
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
         *       "seq": 258,
         *       "type": "wounds.healed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.rest",
         *         "firstSeq": 255,
         *         "lastSeq": 258
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "amount": 2,
         *         "wounds": 1,
         *         "reason": "rest"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.923Z",
         *       "text": "Ada heals 2 Wounds, and has 1 (rest).",
         *       "hash": "a3099c8c3ea637e474c8cb2b168a9f390c26e0199244da7816bb0814ff513639"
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
         * @description Told as: jo is down.
         * @example {
         *       "seq": 172,
         *       "type": "character.downed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 167,
         *         "lastSeq": 172
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
         *       "data": {
         *         "character": "jo"
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.506Z",
         *       "text": "jo is down.",
         *       "hash": "1b3a0b8e2ca054796336f7b042e4edcf66ae708bd4799a56bdf80afc9fb8407a"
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
         * @description Told as: Ada is up again.
         * @example {
         *       "seq": 1032,
         *       "type": "character.recovered",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 1030,
         *         "lastSeq": 1032
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.489Z",
         *       "text": "Ada is up again.",
         *       "hash": "30033df8d573543bb82abd22a542a7ddfa2f5ab5541981ef979ef78e60c78435"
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
         *       "seq": 694,
         *       "type": "sanity.changed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 693,
         *         "lastSeq": 695
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "change": -5,
         *         "sanity": 0,
         *         "hollow": true,
         *         "reason": "A ruling"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.624Z",
         *       "text": "Ada loses 5 Sanity, and becomes a Hollow (A ruling).",
         *       "hash": "3bb3b7932856407d798ff13e088dce3fda80a21183ac64eccd474a4efa17c0db"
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
         *       "seq": 138,
         *       "type": "condition.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 136,
         *         "lastSeq": 141
         *       },
         *       "seat": "player-f2dc9eceb39c",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "character": "ada",
         *         "name": "The gate fuses",
         *         "until": "scene",
         *         "reason": "Overreach"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.371Z",
         *       "text": "Ada is marked \"The gate fuses\" until the scene ends (Overreach).",
         *       "hash": "dbf6388fe2c3df9202c8adbef0a048e462009f47378fa119b42d61bad7f21d0f"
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
         * @description Told as: Ada is rid of "Soaked" (A ruling).
         * @example {
         *       "seq": 296,
         *       "type": "condition.cleared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 293,
         *         "lastSeq": 297
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "name": "Soaked",
         *         "until": "scene",
         *         "reason": "A ruling"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.121Z",
         *       "text": "Ada is rid of \"Soaked\" (A ruling).",
         *       "hash": "e9e1cc8084427a2aa5fbe5def1761f9198e285eb4d203d830e5f6e6dd10706e2"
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
         *       "seq": 370,
         *       "type": "scene.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 368,
         *         "lastSeq": 372
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 350,
         *       "data": {
         *         "name": "Bleeding Signature (smoke)",
         *         "until": "cleared",
         *         "reason": "Bleeding Signature"
         *       },
         *       "at": "2026-12-25T05:53:13.384Z",
         *       "text": "The scene is marked \"Bleeding Signature (smoke)\" until the GM clears it.",
         *       "hash": "107a6d4f3678c519bdf2fe3ff5be58fa6527669def6615fb195a7936defbb9c0"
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
         *       "seq": 382,
         *       "type": "scene.cleared",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 381,
         *         "lastSeq": 382
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "name": "Bleeding Signature (smoke)",
         *         "until": "cleared",
         *         "reason": "A ruling"
         *       },
         *       "at": "2026-12-25T05:53:13.416Z",
         *       "text": "The scene is rid of \"Bleeding Signature (smoke)\" (A ruling).",
         *       "hash": "eab78970b37ec8b92cbfb84bfd66fb3676095978c3c23c56d4ea37881cfa0db0"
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
         *       "seq": 235,
         *       "type": "resource.changed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 233,
         *         "lastSeq": 244
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 228,
         *       "data": {
         *         "character": "ada",
         *         "resource": "alchemicalCaches",
         *         "change": -1,
         *         "left": 1,
         *         "reason": "Brew Alchemy"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.830Z",
         *       "text": "Ada's alchemical caches: 1 gone, leaving 1 (Brew Alchemy).",
         *       "hash": "3351906b030ea033e11d4dc1c4848588198f3ff58a9bf6579192e5a45a3aa324"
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
         *       "seq": 234,
         *       "type": "timeSlots.changed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 233,
         *         "lastSeq": 244
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 228,
         *       "data": {
         *         "character": "ada",
         *         "change": -1,
         *         "left": 23,
         *         "reason": "Brew Alchemy"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.830Z",
         *       "text": "Ada uses 1 Time Slot, and has 23 left today (Brew Alchemy).",
         *       "hash": "b301cb1a84d8ebdc825faf97e9bad215c59524a5ffc0791a26d6ce39debabe6f"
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
         *       "seq": 69,
         *       "type": "move.declared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 64,
         *         "lastSeq": 73
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 69,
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
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.088Z",
         *       "text": "mira declares Strike in Combat.",
         *       "hash": "6a0e15722a8b53ec2d70c79ae9cfe90b6e9e6eef3a52df58beccc7b3f13bb33d"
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
         *       "seq": 955,
         *       "type": "move.revised",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.revise",
         *         "firstSeq": 954,
         *         "lastSeq": 957
         *       },
         *       "seat": "player-f2dc9eceb39c",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 949,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.289Z",
         *       "text": "Ada revises the declaration, and now casts Wedge it.",
         *       "hash": "503d4569e5aae0e7ae0b995d9cbbca4abc3c0bb4082a93df9344315d7a7e10e4"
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
         *       "seq": 70,
         *       "type": "move.targeted",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 64,
         *         "lastSeq": 73
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 69,
         *       "data": {
         *         "target": "guard"
         *       },
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.088Z",
         *       "text": "The target is The guard.",
         *       "hash": "e8abf1ccd3c0bdb70dc4154a253f4c8754e0a77474c5f92bd9c9f94bd6f5efe1"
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
         *       "seq": 116,
         *       "type": "move.questioned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 113,
         *         "lastSeq": 116
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "concerns": [
         *           {
         *             "text": "Ada is Pushing the Matrix, with 3 tags against a limit of 2.",
         *             "binding": false
         *           }
         *         ]
         *       },
         *       "at": "2026-12-25T05:53:12.293Z",
         *       "text": "For the GM to weigh: Ada is Pushing the Matrix, with 3 tags against a limit of 2.",
         *       "hash": "66180cfcbdc61476dcc53ee50a5eca58d21bc06d5d2ffcdc8046174bd9747c9e"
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
         *       "seq": 952,
         *       "type": "move.checked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.check",
         *         "firstSeq": 951,
         *         "lastSeq": 953
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 949,
         *       "data": {
         *         "stable": false,
         *         "automatic": false,
         *         "text": "Too far.",
         *         "ruling": {
         *           "baseCost": 1
         *         }
         *       },
         *       "at": "2026-12-25T05:53:15.283Z",
         *       "text": "The GM finds the declaration unstable (base cost 1): Too far.",
         *       "hash": "35d7e8b1cf1715843f5717e3f43fe09730979f0e234820fca7766d040a1a8452"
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
         *       "seq": 570,
         *       "type": "move.joined",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.join",
         *         "firstSeq": 569,
         *         "lastSeq": 571
         *       },
         *       "seat": "player-b2a6dd249ed6",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 564,
         *       "data": {
         *         "character": "bo",
         *         "role": "battery",
         *         "title": "the Battery"
         *       },
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.217Z",
         *       "text": "Bo joins as the Battery.",
         *       "hash": "66e28f222034205c80e92878ea4eccca3d4f2d5a55e622e8c6283d399ff9c5f3"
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
         *       "seq": 1324,
         *       "type": "move.left",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.leave",
         *         "firstSeq": 1323,
         *         "lastSeq": 1325
         *       },
         *       "seat": "player-b2a6dd249ed6",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1312,
         *       "data": {
         *         "character": "bo"
         *       },
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.252Z",
         *       "text": "Bo no longer helps.",
         *       "hash": "b8ea531a911582a3657cea0943565cef197304de0daab898813b5a1635461dd3"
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
         *       "type": "move.amended",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.amend",
         *         "firstSeq": 20,
         *         "lastSeq": 28
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "at": "2026-12-25T05:53:11.808Z",
         *       "text": "The GM sets the roll: Physical and +1 A lever.",
         *       "hash": "a17146127469bbc4174f4f343f16fd66945391a1f2ccfc87a5d3d52ef4fa9d8a"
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
         * @description Told as: ada rolls Force Your Way: 2 + 1, +0 Physical = 3, a miss.
         * @example {
         *       "seq": 16,
         *       "type": "move.rolled",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 14,
         *         "lastSeq": 19
         *       },
         *       "seat": "player-92f8b8a918d7",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "dice": [
         *           2,
         *           1
         *         ],
         *         "kept": [
         *           2,
         *           1
         *         ],
         *         "modifiers": [
         *           {
         *             "value": 0,
         *             "reason": "Physical"
         *           }
         *         ],
         *         "total": 3,
         *         "band": "miss",
         *         "source": "server",
         *         "flags": [],
         *         "character": "ada",
         *         "deed": "rolls Force Your Way",
         *         "bandName": "a miss"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:11.783Z",
         *       "text": "ada rolls Force Your Way: 2 + 1, +0 Physical = 3, a miss.",
         *       "hash": "0a09dbdb89987f7ff25b85db6ae68f2d6a27c77b7638d50e0c537a0a07705d33"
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
         * @description Told as: Strength is not enough.
         * @example {
         *       "seq": 18,
         *       "type": "move.banded",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 14,
         *         "lastSeq": 19
         *       },
         *       "seat": "player-92f8b8a918d7",
         *       "flow": "shove",
         *       "flowSeq": 10,
         *       "data": {
         *         "band": "miss",
         *         "text": "Strength is not enough."
         *       },
         *       "at": "2026-12-25T05:53:11.783Z",
         *       "text": "Strength is not enough.",
         *       "hash": "88534ad526f5c55c711aa567ed64d80902cabbbdeeea0374d60bc9e64d92c28e"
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
         *       "seq": 131,
         *       "type": "move.offered",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.offer",
         *         "firstSeq": 130,
         *         "lastSeq": 133
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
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
         *       "at": "2026-12-25T05:53:12.340Z",
         *       "text": "The GM offers \"Overreach\" (The gate fuses) or \"Resonant Echo\".",
         *       "hash": "f5eab96c74ba0af748ebb095cf48727266240f97cd4845e884617b9177321d1c"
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
         *       "seq": 132,
         *       "type": "move.prepared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.offer",
         *         "firstSeq": 130,
         *         "lastSeq": 133
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "option": "overreach",
         *         "effects": [
         *           {
         *             "type": "wound",
         *             "amount": 3
         *           }
         *         ]
         *       },
         *       "at": "2026-12-25T05:53:12.340Z",
         *       "text": "The GM writes what \"Overreach\" would do.",
         *       "hash": "534e92f41640ef29fe0038d28b827acecfff6bb61b82112c65aa0d35756ffef3"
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
        StoredCondition: string | components["schemas"]["StoredCondition"][] | ({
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
         *       "seq": 137,
         *       "type": "move.chosen",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 136,
         *         "lastSeq": 141
         *       },
         *       "seat": "player-f2dc9eceb39c",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.371Z",
         *       "text": "Ada chooses \"Overreach\" (The gate fuses).",
         *       "hash": "abce952cba58785ae497dbde293e4cbce4c25adfa0880e1caa30dca4983e8956"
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
         *       "seq": 316,
         *       "type": "move.narrated",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.narrate",
         *         "firstSeq": 315,
         *         "lastSeq": 318
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 304,
         *       "data": {
         *         "ask": "hard-move",
         *         "hardMove": true,
         *         "text": "It goes badly.",
         *         "details": {}
         *       },
         *       "at": "2026-12-25T05:53:13.216Z",
         *       "text": "The GM makes a Hard Move: It goes badly.",
         *       "hash": "3f1f06a46a3f2bd2fbd711a43a3f3fd7df0f442a156d24294f3c28e558a27cad"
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
         *       "seq": 1019,
         *       "type": "move.calledOff",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.cancel",
         *         "firstSeq": 1018,
         *         "lastSeq": 1021
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1006,
         *       "data": {
         *         "reason": "Wrong caster"
         *       },
         *       "at": "2026-12-25T05:53:15.443Z",
         *       "text": "The GM calls the move off: Wrong caster.",
         *       "hash": "4f37e9335518fe765b5118c508bdd644b3922db4347d5239b7924f9df0931de5"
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
         * @description Told as: Ada takes +1 Forward.
         * @example {
         *       "seq": 341,
         *       "type": "forward.gained",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 339,
         *         "lastSeq": 343
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 320,
         *       "data": {
         *         "character": "ada",
         *         "value": 1,
         *         "reason": "Take +1 Forward"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.269Z",
         *       "text": "Ada takes +1 Forward.",
         *       "hash": "64c39a76982a6cc7a445a837286de132e0b1799983cba97893354575e2def4fa"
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
         *       "seq": 294,
         *       "type": "forward.spent",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 293,
         *         "lastSeq": 297
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "value": 1,
         *         "left": [],
         *         "reason": "A ruling"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.121Z",
         *       "text": "Ada's +1 Forward is gone (A ruling).",
         *       "hash": "29c86ef39bedcac382c488178e1b09836f761aac498e4923c641afbab45a955e"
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
         * attack.softened
         * @description Told as: The attack deals half its damage.
         * @example {
         *       "seq": 804,
         *       "type": "attack.softened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 802,
         *         "lastSeq": 811
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 792,
         *       "data": {
         *         "damage": "half"
         *       },
         *       "at": "2026-12-25T05:53:14.912Z",
         *       "text": "The attack deals half its damage.",
         *       "hash": "8fcdb6977662e0b58dca3465fb2ae1856012ece109b1df742a99432d483ae9a8"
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
         *       "seq": 121,
         *       "type": "ticks.marked",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 120,
         *         "lastSeq": 129
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "character": "ada",
         *         "amount": 1,
         *         "overflow": 0,
         *         "ticks": 1,
         *         "size": 6,
         *         "reason": "Shape the Matrix"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.325Z",
         *       "text": "Ada marks 1 tick, and the Mana Track stands at 1/6 (Shape the Matrix).",
         *       "hash": "eeca061e3ef9a0f05c6689a1f5ac85f27b7f34ef675309fbf6a38bf21d707397"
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
         *       "seq": 257,
         *       "type": "ticks.restored",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.rest",
         *         "firstSeq": 255,
         *         "lastSeq": 258
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "amount": 5,
         *         "ticks": 0,
         *         "size": 6,
         *         "reason": "rest"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.923Z",
         *       "text": "Ada clears 5 ticks, and the Mana Track stands at 0/6 (rest).",
         *       "hash": "7d49b330bf52ac089236594b6f354b48ffc08acf59ca0ecdaf9e31c3ab5c2f29"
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
         *       "seq": 1297,
         *       "type": "glyph.locked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1295,
         *         "lastSeq": 1301
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1269,
         *       "data": {
         *         "character": "ada",
         *         "glyph": "stoss",
         *         "reason": "Geometric Blindness"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.180Z",
         *       "text": "Ada cannot shape Stoss until the scene ends (Geometric Blindness).",
         *       "hash": "5ed8f7c48b1cc530204b4ed7778ff9d08fe968ea52690d374c1c06aa83b3e0ce"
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
         *       "seq": 295,
         *       "type": "glyph.freed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "gm.apply",
         *         "firstSeq": 293,
         *         "lastSeq": 297
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "glyph": "faden",
         *         "reason": "A ruling"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.121Z",
         *       "text": "Ada can shape Faden again (A ruling).",
         *       "hash": "3f108b306bfc6610833c4c3868c6facc27c987d1a1dfd1e5b4a630aa390908c7"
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
         *       "seq": 313,
         *       "type": "glyph.studied",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 308,
         *         "lastSeq": 314
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 304,
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "marked": 1,
         *         "segments": 4
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.204Z",
         *       "text": "Ada marks 1 segment on Riss, whose Glyph Mastery clock stands at 4/4.",
         *       "hash": "edc4014f8a4b34fca252df00aa764d546f156f8f58b2c34b6e409ca00b0766cc"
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
         *       "seq": 940,
         *       "type": "glyph.borrowed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 937,
         *         "lastSeq": 942
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 927,
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "provisionalUses": 1
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.249Z",
         *       "text": "Ada gains one clean provisional use of Riss.",
         *       "hash": "6ef35f309dfa183d138658e1c435f19a97cb853abe0d593709e63402bd8e4e23"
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
         *       "seq": 1176,
         *       "type": "glyph.tried",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 1174,
         *         "lastSeq": 1184
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1169,
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss",
         *         "provisionalUses": 0
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.879Z",
         *       "text": "Ada spends a provisional use of Riss.",
         *       "hash": "b39bdad05a4386bb8d57026e7f21d2c51d0e2df5c8d785eb15024292c2893232"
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
         *       "seq": 324,
         *       "type": "glyph.stabilized",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "glyph.stabilize",
         *         "firstSeq": 323,
         *         "lastSeq": 324
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "glyph": "riss"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.236Z",
         *       "text": "Ada has stabilised Riss, and can now cast and stack it.",
         *       "hash": "f0a43a880e116ea4d3663291b18c3c3227880931cdd2c84407f4bf8a9f8a19b3"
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
         *       "seq": 126,
         *       "type": "pattern.begun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 120,
         *         "lastSeq": 129
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.325Z",
         *       "text": "Ada begins a new pattern, \"Pin the gate shut\".",
         *       "hash": "69230452eecb82380515053694ed11bbc4e672174be85ed0e661aea6d07a137b"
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
         *       "seq": 127,
         *       "type": "pattern.advanced",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 120,
         *         "lastSeq": 129
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "character": "ada",
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut",
         *         "marked": 1,
         *         "segments": 1
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.325Z",
         *       "text": "Ada marks 1 segment on \"Pin the gate shut\", whose Spell Clock stands at 1/4.",
         *       "hash": "5a168b20f37909cc422d42a5c391ab45403d31575fd1b76acb400ff4a9aae04e"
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
         *       "seq": 561,
         *       "type": "pattern.mastered",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 556,
         *         "lastSeq": 562
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 541,
         *       "data": {
         *         "character": "ada",
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.182Z",
         *       "text": "Ada has Mastered \"Pin the gate shut\", and writes it in the Grimoire.",
         *       "hash": "e95caefbd1d6966b440e7e2bd9e9aa5d253ab47a225e3234173101deb2d44766"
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
         *       "seq": 128,
         *       "type": "pattern.ruled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 120,
         *         "lastSeq": 129
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 114,
         *       "data": {
         *         "character": "ada",
         *         "pattern": "pin-the-gate-shut",
         *         "name": "Pin the gate shut",
         *         "ruling": {
         *           "baseCost": 1
         *         }
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.325Z",
         *       "text": "Ada's \"Pin the gate shut\" is on record at a base cost of 1.",
         *       "hash": "bd53cd027bbe434f1030ff2f52943a05317cb96d3d5ada7bfe3b8bd00da0aece"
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
         *       "seq": 560,
         *       "type": "formula.written",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 556,
         *         "lastSeq": 562
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 541,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.182Z",
         *       "text": "Ada writes a formula, \"Pin the gate shut\", which requires \"Chalk\" and \"Silence\" and then costs a tick less.",
         *       "hash": "8141ae1773c5a6cf3c0f3000ae9065a438186852f475633ff9f8bc3c3fe017ed"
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
         *       "seq": 236,
         *       "type": "project.begun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 233,
         *         "lastSeq": 244
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 228,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.830Z",
         *       "text": "Ada starts work on \"Tonic\", of Complexity 1.",
         *       "hash": "ebc1c93dc6c0d51af871620459808157a04a7a2657589f0cec1a449d083f42b9"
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
         *       "seq": 241,
         *       "type": "project.advanced",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 233,
         *         "lastSeq": 244
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 228,
         *       "data": {
         *         "character": "ada",
         *         "project": "tonic",
         *         "name": "Tonic",
         *         "gained": 1,
         *         "progress": 1,
         *         "complexity": 1,
         *         "reason": "Brew Alchemy"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.830Z",
         *       "text": "Ada gains 1 Progress on \"Tonic\", which stands at 1/1 (Brew Alchemy).",
         *       "hash": "425ec1a073389cdcd357c06741ab6956b33f77ca06c5b4796c19b86fe8c5965d"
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
         *       "seq": 1097,
         *       "type": "project.flawed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 1095,
         *         "lastSeq": 1100
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 1080,
         *       "data": {
         *         "character": "ada",
         *         "project": "tonic",
         *         "name": "Tonic",
         *         "flaw": "unstable shelf life"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.640Z",
         *       "text": "Ada's \"Tonic\" has a flaw: unstable shelf life.",
         *       "hash": "f132b012e22b7c380190a77cdff9f4d8df60b0e529159d0c638601895ad44fab"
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
         *       "seq": 242,
         *       "type": "project.finished",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.roll",
         *         "firstSeq": 233,
         *         "lastSeq": 244
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "m",
         *       "flowSeq": 228,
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.830Z",
         *       "text": "Ada finishes \"Tonic\".",
         *       "hash": "999fb81fcea3b4cb005213ac82ee4569218f726ecc72285323eaf0f1fd25d4ec"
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
         *       "seq": 246,
         *       "type": "item.used",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "item.use",
         *         "firstSeq": 245,
         *         "lastSeq": 246
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.839Z",
         *       "text": "Ada uses up \"Tonic\".",
         *       "hash": "e35d95cbeebce4293a0e7545bb6de5608f728dace183880c266456a36a9b7ee0"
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
         *       "seq": 416,
         *       "type": "item.given",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "item.give",
         *         "firstSeq": 415,
         *         "lastSeq": 417
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "item": {
         *           "name": "Rod",
         *           "craft": "artifice",
         *           "flaws": [],
         *           "id": "rod"
         *         }
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.602Z",
         *       "text": "Ada hands over \"Rod\".",
         *       "hash": "dd2dc32c4de5ba9a0d51fbea7f183c4438b1e80684e13db196792ae438206e04"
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
         *       "seq": 417,
         *       "type": "item.received",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "item.give",
         *         "firstSeq": 415,
         *         "lastSeq": 417
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "bo",
         *         "item": {
         *           "name": "Rod",
         *           "craft": "artifice",
         *           "flaws": [],
         *           "id": "rod-2"
         *         }
         *       },
         *       "characters": [
         *         {
         *           "id": "bo",
         *           "name": "Bo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.602Z",
         *       "text": "Bo receives \"Rod\".",
         *       "hash": "a8ac492855990a0fb6fe6e4ece2f115bcd6fc8d507318fc6ca254444a598bc2e"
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
         *       "seq": 256,
         *       "type": "character.rested",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.rest",
         *         "firstSeq": 255,
         *         "lastSeq": 258
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.923Z",
         *       "text": "Ada rests.",
         *       "hash": "e2b5a386db4c412f4b01c06c2fe9e09e0c3645f4407d70035c552aa8833ac9f8"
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
         *       "seq": 49,
         *       "type": "combat.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 48,
         *         "lastSeq": 52
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.028Z",
         *       "text": "A fight breaks out. Round 1 opens with the Council.",
         *       "hash": "545a52a0235afa0dd22226e024650fa22a99e0e8b0f4ef8a30c0a30be04f59a1"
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
         *       "seq": 50,
         *       "type": "combat.joined",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.start",
         *         "firstSeq": 48,
         *         "lastSeq": 52
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "character": "mira",
         *         "reactionSlots": 1
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.028Z",
         *       "text": "mira joins the fight.",
         *       "hash": "3ecc7549bc8f2c0632bb76e0b54452a0b1f7b248ff5401b9e014a490fef3ad1e"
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
         *       "seq": 278,
         *       "type": "combat.left",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.remove",
         *         "firstSeq": 277,
         *         "lastSeq": 279
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
         *       "data": {
         *         "character": "sol"
         *       },
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.026Z",
         *       "text": "sol is out of the fight.",
         *       "hash": "7cfeb31c4e72e2f24de7bbbcdd40527624318a1d2c1b4e70e486f305c403a756"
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
         *       "seq": 1257,
         *       "type": "combat.forgotten",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 1254,
         *         "lastSeq": 1258
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 1238,
         *       "data": {
         *         "character": "lurker"
         *       },
         *       "characters": [
         *         {
         *           "id": "lurker",
         *           "name": "The lurker"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.062Z",
         *       "text": "The fight keeps no more of The lurker.",
         *       "hash": "ce711b5ef90ca45de910b6a061aa162a3b9455f2206180aa561944937ad41ba0"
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
         *       "seq": 993,
         *       "type": "combat.passed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.pass",
         *         "firstSeq": 992,
         *         "lastSeq": 995
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 988,
         *       "data": {
         *         "character": "rat-1"
         *       },
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.377Z",
         *       "text": "The rat 1 passes.",
         *       "hash": "1f126499d764189b94c6ab687c106bb32978f66b19bd498a678c32f767a5eaef"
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
         *       "seq": 399,
         *       "type": "combat.perceived",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 397,
         *         "lastSeq": 403
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 393,
         *       "data": {
         *         "character": "guard",
         *         "text": "He shifts his weight"
         *       },
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.505Z",
         *       "text": "What the others notice of The guard: He shifts his weight.",
         *       "hash": "95cc198bdf120342a3bb4f59bf0ceae3f9bfb120eb9bf645927f622587a69cf4"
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
         *       "seq": 60,
         *       "type": "combat.councilClosed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 58,
         *         "lastSeq": 60
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.062Z",
         *       "text": "The Council is over, and the GM reads the scene.",
         *       "hash": "cc1b4de77c487ad64f8a80c48f2202b83cb98466071a92e9ae1d803d5cfeea31"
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
         *       "seq": 63,
         *       "type": "combat.trackOpened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 61,
         *         "lastSeq": 63
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "track": "fast"
         *       },
         *       "at": "2026-12-25T05:53:12.073Z",
         *       "text": "The Fast track opens.",
         *       "hash": "95c7d83448ee84707e9d5e9ab462678d9923886dd0d97dd82c817ccd5ef8f485"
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
         *       "seq": 285,
         *       "type": "combat.carried",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 283,
         *         "lastSeq": 287
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
         *       "data": {
         *         "round": 1
         *       },
         *       "at": "2026-12-25T05:53:13.045Z",
         *       "text": "Round 1 is resolved, and what lasts is carried forward.",
         *       "hash": "2597caa81827784dfc18565f13d2c76baeb25e7df8f0313fead159da863fb2c4"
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
         *       "seq": 619,
         *       "type": "combat.roundOpened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 617,
         *         "lastSeq": 619
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 593,
         *       "data": {
         *         "round": 2
         *       },
         *       "at": "2026-12-25T05:53:14.357Z",
         *       "text": "Round 2 opens with the Council.",
         *       "hash": "85ea94c98683a9f80530aab75417c103416de7519edc6c3b2265e3bb5ed94668"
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
         *       "seq": 77,
         *       "type": "combat.declared",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.react",
         *         "firstSeq": 76,
         *         "lastSeq": 80
         *       },
         *       "seat": "player-21ee968659a4",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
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
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.118Z",
         *       "text": "The guard asks to react to \"Danger\": The guard.",
         *       "hash": "b5e4322ed1d5bcd496c908562e0a3212ac9b6fd1d73b817b12c8ea5837ad1ae3"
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
         *       "seq": 521,
         *       "type": "combat.revised",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.revise",
         *         "firstSeq": 520,
         *         "lastSeq": 522
         *       },
         *       "seat": "player-d7102f346c93",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 493,
         *       "data": {
         *         "text": "Wait",
         *         "byGm": false,
         *         "pivot": false,
         *         "intent": "crawl",
         *         "character": "sol",
         *         "label": "The crawl"
         *       },
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.052Z",
         *       "text": "sol thinks again: Wait.",
         *       "hash": "ab3f988b8591c02796ee70c6ddc0a09423fd4487154da6a42330609c8c893bbe"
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
         *       "seq": 765,
         *       "type": "combat.aimed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 763,
         *         "lastSeq": 768
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 759,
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
         *       "at": "2026-12-25T05:53:14.844Z",
         *       "text": "\"The bite\" is aimed at sol.",
         *       "hash": "b5831aa12c91e87e082011d1957db7c1520e9417f9f1d26d7c1d0279753f3936"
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
         *       "seq": 766,
         *       "type": "combat.armed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 763,
         *         "lastSeq": 768
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 759,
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
         *       "characters": [
         *         {
         *           "id": "rat-1",
         *           "name": "The rat 1"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.844Z",
         *       "text": "\"The bite\" would bring 4 damage.",
         *       "hash": "4b8f285c143ea3b88351750e04fbfc23986ca15924b169deec5bc779c0752696"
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
         *       "seq": 405,
         *       "type": "combat.revealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.reveal",
         *         "firstSeq": 404,
         *         "lastSeq": 407
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 393,
         *       "data": {
         *         "text": "The lurk",
         *         "byGm": true,
         *         "track": "fast",
         *         "stakes": "Lurking",
         *         "intent": "lurk",
         *         "character": "guard",
         *         "label": "The lurk"
         *       },
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.518Z",
         *       "text": "The guard's Fast intent is revealed: The lurk.",
         *       "hash": "6ff75c4fb554c34a9a2570d8aa50917d4da34f6a28e3a98f0dc3ab570f188faa"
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
         *       "seq": 524,
         *       "type": "combat.withdrawn",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.withdraw",
         *         "firstSeq": 523,
         *         "lastSeq": 525
         *       },
         *       "seat": "player-d7102f346c93",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 493,
         *       "data": {
         *         "intent": "crawl",
         *         "character": "sol",
         *         "label": "Wait"
         *       },
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.062Z",
         *       "text": "sol withdraws \"Wait\".",
         *       "hash": "6e6dc2c76454b28e99dbb3b431c3a041797a820bd33f4e166e20cb9d56c2aa7f"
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
         *       "seq": 601,
         *       "type": "combat.assessed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 597,
         *         "lastSeq": 602
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 593,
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
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.311Z",
         *       "text": "\"The ritual\" is Heavy, at Complexity 4; costs mark ticks; 2 rounds of work.",
         *       "hash": "36e107d59ec11fe72f83498f3e11d16ae6d01e3e38fa28beb4e38d9bd86cf76e"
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
         *       "seq": 82,
         *       "type": "combat.allowed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.allow",
         *         "firstSeq": 81,
         *         "lastSeq": 83
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "complexity": 1,
         *         "agreed": true,
         *         "reactionSlots": 0,
         *         "intent": "guard",
         *         "character": "guard",
         *         "label": "The guard"
         *       },
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.129Z",
         *       "text": "The GM allows \"The guard\", and The guard spends a Reaction Slot.",
         *       "hash": "8ec6199661b83322c5874ef173be678ad86e160235ed59f0e4e5ef0933d68599"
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
         *       "seq": 1406,
         *       "type": "combat.warned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.assess",
         *         "firstSeq": 1404,
         *         "lastSeq": 1407
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 1387,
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
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.439Z",
         *       "text": "Warning: \"The crawl\" depends on \"The lift\", which will come in a later track.",
         *       "hash": "e7fd9a9ef54c3ac48d7488b7de00d918329ee403b4091fcd85707ff56fd2f414"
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
         *       "seq": 515,
         *       "type": "combat.committed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.commit",
         *         "firstSeq": 514,
         *         "lastSeq": 516
         *       },
         *       "seat": "player-1677d71c7637",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 493,
         *       "data": {
         *         "intent": "lift",
         *         "character": "mira",
         *         "label": "The lift"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.035Z",
         *       "text": "mira commits to \"The lift\".",
         *       "hash": "089d66b2cfc8d16eb977987838cfa734455657ae953be8ae92dce29618d37dc0"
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
         *       "seq": 1521,
         *       "type": "combat.ranked",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.order",
         *         "firstSeq": 1520,
         *         "lastSeq": 1523
         *       },
         *       "seat": "player-a658b3a41e9e",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 1486,
         *       "data": {
         *         "rank": 1,
         *         "intent": "three",
         *         "character": "c",
         *         "label": "The three"
         *       },
         *       "characters": [
         *         {
         *           "id": "c",
         *           "name": "c"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.690Z",
         *       "text": "\"The three\" is number 1 in its side's order.",
         *       "hash": "71ee7406c43f7a8a3a2ec7f876f3d10efc5ede8a79487d1b752211acd44a6660"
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
         *       "seq": 65,
         *       "type": "combat.begun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "move.declare",
         *         "firstSeq": 64,
         *         "lastSeq": 73
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "move": "m",
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.088Z",
         *       "text": "mira makes a move for \"The stab\".",
         *       "hash": "fac5699f11b0f3483909ba9097b6796935df9d57e08bade3b86652dbf99d25bb"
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
         *       "seq": 101,
         *       "type": "combat.moveAbandoned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "The move is off, and \"The stab\" is still to be resolved.",
         *       "hash": "010ebe5ad9ac676f46587837e6099a480a868ce9f951473b363dd8e66cc4b3b6"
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
         *       "seq": 1462,
         *       "type": "combat.handedOn",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 1458,
         *         "lastSeq": 1466
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 1430,
         *       "data": {
         *         "heir": "rat-2",
         *         "intent": "bite",
         *         "character": "rat-1",
         *         "label": "The bite",
         *         "group": true
         *       },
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
         *       "at": "2026-12-25T05:53:16.551Z",
         *       "text": "With The rat 1 out of it, The rat 2 leads \"The bite\".",
         *       "hash": "50da6370237122d55a68540ed5a38b92ca3a59c15c3351402d17e80bd05a2873"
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
         *       "seq": 873,
         *       "type": "combat.lastBlowKept",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 869,
         *         "lastSeq": 875
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 828,
         *       "data": {
         *         "intent": "bell",
         *         "character": "guard",
         *         "label": "The bell"
         *       },
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.031Z",
         *       "text": "The guard falls, but \"The bell\" came in the same instant.",
         *       "hash": "61dfb7f78753a17576218ac509211b6a4b56fcdbd0c5e974ef48742215d9d83b"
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
         *       "seq": 636,
         *       "type": "combat.disturbed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 632,
         *         "lastSeq": 637
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 593,
         *       "data": {
         *         "intent": "ritual",
         *         "character": "mira",
         *         "label": "The ritual"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.393Z",
         *       "text": "mira is hit while channelling \"The ritual\", so the GM must revisit it.",
         *       "hash": "4cb6693319c1c65ece39d854ac6fb85ac1bb2569d8b332742e4de046735d6f88"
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
         *       "seq": 642,
         *       "type": "combat.revisited",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.revisit",
         *         "firstSeq": 641,
         *         "lastSeq": 643
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 593,
         *       "data": {
         *         "possible": true,
         *         "intent": "ritual",
         *         "character": "mira",
         *         "label": "The ritual"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.407Z",
         *       "text": "\"The ritual\" is still possible.",
         *       "hash": "05f02e075eefaa10d6030bc988d540eced4aae11143745928d69a9207408928d"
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
         *       "seq": 807,
         *       "type": "combat.defended",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 802,
         *         "lastSeq": 811
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 759,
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
         *       "at": "2026-12-25T05:53:14.912Z",
         *       "text": "The defence of sol will count against \"The bite\".",
         *       "hash": "5020f4c76d49a788bb303c4807a12d57d617a72add86d7aed1f96768d2faffc3"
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
         * @description Told as: sol's "The block" succeeds, by Defend with a roll of 10.
         * @example {
         *       "seq": 808,
         *       "type": "combat.resolved",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "move.choose",
         *         "firstSeq": 802,
         *         "lastSeq": 811
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 759,
         *       "data": {
         *         "outcome": "done",
         *         "paid": [],
         *         "move": {
         *           "flow": "m",
         *           "flowSeq": 792,
         *           "name": "Defend",
         *           "total": 10
         *         },
         *         "intent": "block",
         *         "character": "sol",
         *         "label": "The block"
         *       },
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.912Z",
         *       "text": "sol's \"The block\" succeeds, by Defend with a roll of 10.",
         *       "hash": "4e14078c9cf40637712fff5eb9b1afde8a2fdf36ea14a5e52fa3f69edf7f47fc"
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
         *       "seq": 104,
         *       "type": "combat.cued",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.resolve",
         *         "firstSeq": 102,
         *         "lastSeq": 107
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "next": "resumes",
         *         "intents": [
         *           {
         *             "intent": "stab",
         *             "label": "The stab"
         *           }
         *         ]
         *       },
         *       "at": "2026-12-25T05:53:12.168Z",
         *       "text": "Play returns to \"The stab\".",
         *       "hash": "c20365f4e06203f4f19fb18fa7add65b3e8b067cf45c800d54d75455c1f7c094"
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
         *       "seq": 85,
         *       "type": "combat.called",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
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
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "The GM calls an Active Contest: \"The stab\" against \"The guard\".",
         *       "hash": "eaff7928cbd4a56b79f2cab3258393b14ee59112e86d668421f539b7743645b6"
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
         *       "seq": 87,
         *       "type": "combat.rolled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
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
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "mira rolls for \"The stab\": 1, +0 Physical = 1.",
         *       "hash": "63f97bfabc7d85bad3f44acc413df2959427ffffd906d016a9dae05aeb1aedf2"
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
         *       "seq": 864,
         *       "type": "combat.clashed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.clash",
         *         "firstSeq": 854,
         *         "lastSeq": 864
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 828,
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
         *       "at": "2026-12-25T05:53:15.007Z",
         *       "text": "The Reaction Clash has a tie, which the GM must rule on.",
         *       "hash": "4bf9644e6a936738c49e45c258b7d12f82756d68f51f5c2d5f94adfedc8e9e11"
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
         *       "seq": 94,
         *       "type": "combat.contested",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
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
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "The Active Contest puts \"The guard\" over \"The stab\".",
         *       "hash": "085872d3f54f82928824751a97d850c476a2df8405ba9666fc3095b7deef5fb1"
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
         *       "seq": 96,
         *       "type": "combat.settled",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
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
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "That order stands.",
         *       "hash": "3272748ad205cf7602ebf793f68f50b795d986b9f18cc36f49e2f63f03d97049"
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
         *       "seq": 97,
         *       "type": "combat.overcome",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.contest",
         *         "firstSeq": 84,
         *         "lastSeq": 101
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 49,
         *       "data": {
         *         "intent": "stab",
         *         "character": "mira",
         *         "label": "The stab"
         *       },
         *       "characters": [
         *         {
         *           "id": "mira",
         *           "name": "mira"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.145Z",
         *       "text": "mira's \"The stab\" is overcome.",
         *       "hash": "df50956dc7bb1534fe00a9b3af05d9e5253774a8468f8fb5fad89dc6da911d6c"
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
         *       "seq": 274,
         *       "type": "combat.ongoingBegun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.sustain",
         *         "firstSeq": 273,
         *         "lastSeq": 276
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
         *       "data": {
         *         "id": "fire",
         *         "name": "Fire",
         *         "secret": false
         *       },
         *       "at": "2026-12-25T05:53:13.016Z",
         *       "text": "\"Fire\" takes hold.",
         *       "hash": "e247a8d3eb984ec8422d88dc433057684ffa16af80708ad9db9ed68d3ec67589"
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
         *       "seq": 275,
         *       "type": "combat.ongoingArmed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.sustain",
         *         "firstSeq": 273,
         *         "lastSeq": 276
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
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
         *       "characters": [
         *         {
         *           "id": "sol",
         *           "name": "sol"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.016Z",
         *       "text": "Each round, \"Fire\" brings 1 damage on sol.",
         *       "hash": "ef3a1e02f9bf2d01c6e6ec06585f0de459f43fdf2b976c8a4eb4ccef6073254f"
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
         *       "seq": 287,
         *       "type": "combat.ongoingApplied",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "combat.advance",
         *         "firstSeq": 283,
         *         "lastSeq": 287
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 269,
         *       "data": {
         *         "ongoing": "fire",
         *         "name": "Fire",
         *         "round": 1,
         *         "keptUp": false
         *       },
         *       "at": "2026-12-25T05:53:13.045Z",
         *       "text": "\"Fire\" goes on.",
         *       "hash": "f4c3df706db31bb9db536510d9a2a45b60a03582fa251bb533fb58249892a7e1"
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
         *       "seq": 1155,
         *       "type": "combat.ongoingEnded",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.release",
         *         "firstSeq": 1154,
         *         "lastSeq": 1156
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "f",
         *       "flowSeq": 1141,
         *       "data": {
         *         "ongoing": "ring-of-fire",
         *         "name": "Ring of fire",
         *         "why": "it is let go"
         *       },
         *       "at": "2026-12-25T05:53:15.806Z",
         *       "text": "\"Ring of fire\" ends: it is let go.",
         *       "hash": "ebd6d85c73dfbffab7f865836b5ade530f5abe1e405e508c36446eadb2c6484b"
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
         *       "seq": 183,
         *       "type": "essence.started",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.start",
         *         "firstSeq": 182,
         *         "lastSeq": 186
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.597Z",
         *       "text": "A battle begins, with the Command Phase of round 1.",
         *       "hash": "53128146c7bd0e21fa689b003d75b99d9adf3e33510585e5b3a8c5925828aee0"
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
         *       "seq": 184,
         *       "type": "essence.joined",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.start",
         *         "firstSeq": 182,
         *         "lastSeq": 186
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "character": "seer"
         *       },
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.597Z",
         *       "text": "seer takes the field.",
         *       "hash": "06b189e709d916e91f545bf407fe34bbf4e16e5ea3f9fa740611eadc9465d0ed"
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
         *       "seq": 213,
         *       "type": "essence.left",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 212,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "character": "raider"
         *       },
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.705Z",
         *       "text": "The raider leaves the field.",
         *       "hash": "113207e1d59850c2b5dd0bcef99d3e4e852430cf9f2ffd886f46524eaf18d3ef"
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
         *       "seq": 191,
         *       "type": "essence.attuned",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.attune",
         *         "firstSeq": 189,
         *         "lastSeq": 193
         *       },
         *       "seat": "player-5b168764f0e7",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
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
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.624Z",
         *       "text": "seer attunes: 1, 1, 1, 1, 1, 1, needing 3 or less, for 6 successes.",
         *       "hash": "857c84df779b9a603e885ac53ca95ba3597eee350d8846d308d643a3370349a9"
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
         *       "seq": 919,
         *       "type": "essence.commanded",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.command",
         *         "firstSeq": 918,
         *         "lastSeq": 920
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 911,
         *       "data": {
         *         "character": "seer",
         *         "text": "Hold"
         *       },
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.198Z",
         *       "text": "seer uses a Command Ability: Hold.",
         *       "hash": "e997e6485721d43badfcdba36c3d61a10943b8b5e0f8c3d0dd204b5bdd28db47"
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
         * @description Told as: seer casts Rally as a Command Ability.
         * @example {
         *       "seq": 670,
         *       "type": "essence.spellCast",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.cast",
         *         "firstSeq": 669,
         *         "lastSeq": 672
         *       },
         *       "seat": "player-5b168764f0e7",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 656,
         *       "data": {
         *         "character": "seer",
         *         "spell": "rally",
         *         "name": "Rally",
         *         "spellType": "commandAbility"
         *       },
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.521Z",
         *       "text": "seer casts Rally as a Command Ability.",
         *       "hash": "d7b8e820ded585507224ff4d3962f981b65917c564b0658606a58da2297eadcf"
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
         *       "seq": 708,
         *       "type": "essence.readied",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 707,
         *         "lastSeq": 709
         *       },
         *       "seat": "player-32d0b5b83537",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 704,
         *       "data": {
         *         "character": "raider"
         *       },
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.683Z",
         *       "text": "The raider is ready to go on.",
         *       "hash": "2269a694d4193a46c9b05a8fb3a5475b91fe377d28a6ed73eb9b0de2a264cfa7"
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
         *       "seq": 203,
         *       "type": "essence.activationsOpened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 201,
         *         "lastSeq": 203
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.661Z",
         *       "text": "The Command Phase is over, and Activations begin.",
         *       "hash": "af667043b67ae62dc0da825996207ad4b7b148fbf01dda20f1adf447f4c1b7bd"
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
         *       "seq": 207,
         *       "type": "essence.activated",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.activate",
         *         "firstSeq": 206,
         *         "lastSeq": 208
         *       },
         *       "seat": "player-32d0b5b83537",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "character": "raider"
         *       },
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.686Z",
         *       "text": "The raider activates.",
         *       "hash": "0335ac2099b9f4cc42af7bfe2e690c322c5010fbab6926786bea4c2187414e02"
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
         *       "seq": 210,
         *       "type": "essence.actionBegun",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.beginAction",
         *         "firstSeq": 209,
         *         "lastSeq": 211
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "character": "raider",
         *         "text": "Charge"
         *       },
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.695Z",
         *       "text": "The raider takes an Action: Charge.",
         *       "hash": "76cc84881682d2d4cf1fd292c47a28a9c8861c5d38b315b4f4a382c5a8af73de"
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
         * @description Told as: The Action ends.
         * @example {
         *       "seq": 215,
         *       "type": "essence.actionEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 212,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "ended": []
         *       },
         *       "at": "2026-12-25T05:53:12.705Z",
         *       "text": "The Action ends.",
         *       "hash": "1fae01c0b1c09b6d114dfd554954b7b73e9c082b0a83489c55c907fd9c36aa5b"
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
         *       "seq": 216,
         *       "type": "essence.activationEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 212,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "lapsed": []
         *       },
         *       "at": "2026-12-25T05:53:12.705Z",
         *       "text": "The Activation ends.",
         *       "hash": "eff7359e71f6d253201c6a1fb6ace41b11c6d523987e175a64238bbe2ad742d6"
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
         *       "seq": 739,
         *       "type": "essence.roundOpened",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.advance",
         *         "firstSeq": 734,
         *         "lastSeq": 739
         *       },
         *       "seat": "player-5b168764f0e7",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 704,
         *       "data": {
         *         "round": 2
         *       },
         *       "at": "2026-12-25T05:53:14.739Z",
         *       "text": "Round 2 opens with the Command Phase.",
         *       "hash": "ca00a875ed7db509c82df86e73f03863811c83bdeba2656746b71de6a42f787f"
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
         *       "seq": 192,
         *       "type": "essence.poolChanged",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "essence.attune",
         *         "firstSeq": 189,
         *         "lastSeq": 193
         *       },
         *       "seat": "player-5b168764f0e7",
         *       "by": "gm-3a3625e8ec2d",
         *       "flow": "b",
         *       "flowSeq": 183,
         *       "data": {
         *         "character": "seer",
         *         "change": 6,
         *         "pool": 6,
         *         "reason": "Attunement"
         *       },
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.624Z",
         *       "text": "seer's Essence goes up by 6, to 6 (Attunement).",
         *       "hash": "7385700ceebd9123cb43b0e12b65f7fc63773125c7fcd6417e3c24ac3a8c609a"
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
         *       "seq": 661,
         *       "type": "essence.brokenChanged",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "essence.break",
         *         "firstSeq": 660,
         *         "lastSeq": 661
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "seer",
         *         "broken": true
         *       },
         *       "characters": [
         *         {
         *           "id": "seer",
         *           "name": "seer"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.499Z",
         *       "text": "seer is Broken.",
         *       "hash": "4d6350cf4fc707cfb7e6c6adac2790644c1aa44b1e55ee7226d2aa5e0a5d677f"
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
         *       "seq": 151,
         *       "type": "mana.opened",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 150,
         *         "lastSeq": 153
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
         *       "data": {
         *         "character": "jo"
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.460Z",
         *       "text": "jo reaches for mana.",
         *       "hash": "7c47a87fe4bd4b9c751275f078d37e84d5b59365927ac0788e6b15828272e998"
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
         *       "seq": 152,
         *       "type": "mana.drawn",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.draw",
         *         "firstSeq": 150,
         *         "lastSeq": 153
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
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
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.460Z",
         *       "text": "jo draws B B from Yard.",
         *       "hash": "f6a4f47f164a07949a1c7705563390ddc6cdb358322d954a0585df0ed236d9e4"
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
         * @description Told as: jo puts R W W back in the deck.
         * @example {
         *       "seq": 446,
         *       "type": "mana.returned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.return",
         *         "firstSeq": 445,
         *         "lastSeq": 447
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-439",
         *       "flowSeq": 439,
         *       "data": {
         *         "character": "jo",
         *         "cards": [
         *           "R",
         *           "W",
         *           "W"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.778Z",
         *       "text": "jo puts R W W back in the deck.",
         *       "hash": "158f9dd5e0976b9bdc2c7d1c6e503079f4dcbfd3e257a2b8fc2f9afa5e69ec08"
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
         *       "seq": 155,
         *       "type": "mana.kept",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.keep",
         *         "firstSeq": 154,
         *         "lastSeq": 156
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
         *       "data": {
         *         "character": "jo",
         *         "cards": [
         *           "B",
         *           "B"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.471Z",
         *       "text": "jo keeps B B.",
         *       "hash": "614e540f5e7556006e75e59c0b05ceb43d23207d7d3a962e19c7e6cc846e3077"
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
         * @description Told as: jo's kept B B R goes to the discard.
         * @example {
         *       "seq": 1226,
         *       "type": "mana.released",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 1222,
         *         "lastSeq": 1227
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-1202",
         *       "flowSeq": 1202,
         *       "data": {
         *         "character": "jo",
         *         "cards": [
         *           "B",
         *           "B",
         *           "R"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.985Z",
         *       "text": "jo's kept B B R goes to the discard.",
         *       "hash": "e7e6287dc22d2aede4ddd33f74c73731d3d6298752eb730a5d3a3d7496a7c48d"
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
         * @description Told as: jo casts Blaze with X = 2, paying R W U.
         * @example {
         *       "seq": 1373,
         *       "type": "mana.spellCast",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.cast",
         *         "firstSeq": 1372,
         *         "lastSeq": 1374
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-1364",
         *       "flowSeq": 1364,
         *       "data": {
         *         "character": "jo",
         *         "spell": "Blaze",
         *         "x": 2,
         *         "floating": [],
         *         "kept": [],
         *         "hand": [
         *           "R",
         *           "W",
         *           "U"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.358Z",
         *       "text": "jo casts Blaze with X = 2, paying R W U.",
         *       "hash": "f410264750736c5d88850a1d08c01d791d307ca22bef1576e8b48953f6619c49"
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
         *       "seq": 1376,
         *       "type": "mana.spellLearned",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.learn",
         *         "firstSeq": 1375,
         *         "lastSeq": 1376
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "jo",
         *         "spell": {
         *           "name": "Shock",
         *           "cost": "{R}",
         *           "permanent": false
         *         }
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:16.365Z",
         *       "text": "jo learns Shock, which costs {R}.",
         *       "hash": "5bb5ad3968aef94b252353f1f482416dae0b4c838deded353ce05c07529f65e9"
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
         * @description Told as: jo controls Tinder Wall, and draws a card less while they do.
         * @example {
         *       "seq": 464,
         *       "type": "mana.permanentGained",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.cast",
         *         "firstSeq": 462,
         *         "lastSeq": 465
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-439",
         *       "flowSeq": 439,
         *       "data": {
         *         "character": "jo",
         *         "permanent": {
         *           "id": "tinder-wall",
         *           "name": "Tinder Wall",
         *           "sacrificeFor": "{R}{R}"
         *         }
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.826Z",
         *       "text": "jo controls Tinder Wall, and draws a card less while they do.",
         *       "hash": "185fe54c6d2598d8ae90e71c799652546a62eb5520366fe3b218128052676511"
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
         * @description Told as: jo sacrifices Tinder Wall, for R R.
         * @example {
         *       "seq": 470,
         *       "type": "mana.permanentLost",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.sacrifice",
         *         "firstSeq": 469,
         *         "lastSeq": 471
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-439",
         *       "flowSeq": 439,
         *       "data": {
         *         "character": "jo",
         *         "permanent": "tinder-wall",
         *         "name": "Tinder Wall",
         *         "how": "sacrificed",
         *         "mana": [
         *           "R",
         *           "R"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.846Z",
         *       "text": "jo sacrifices Tinder Wall, for R R.",
         *       "hash": "7f11e652cfb098de8c9a06ed94e4f37609a36a5a2b574fec238692c65d1c46b5"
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
         * @description Told as: jo's Stone makes R.
         * @example {
         *       "seq": 965,
         *       "type": "mana.permanentTapped",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.tap",
         *         "firstSeq": 963,
         *         "lastSeq": 966
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-964",
         *       "flowSeq": 964,
         *       "data": {
         *         "character": "jo",
         *         "permanent": "stone",
         *         "name": "Stone",
         *         "mana": [
         *           "R"
         *         ]
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.323Z",
         *       "text": "jo's Stone makes R.",
         *       "hash": "58be9edca8cbf5f962b77af59f17170659e437e220e42623424899d373b04dfc"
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
         *       "seq": 160,
         *       "type": "mana.roundClosed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 157,
         *         "lastSeq": 161
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
         *       "data": {
         *         "character": "jo",
         *         "vanished": []
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.481Z",
         *       "text": "jo's mana round ends.",
         *       "hash": "c11141c19ba2cd09c06928afb8da8acc5314f629ae2e0d06cd853578afb371d7"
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
         *       "seq": 148,
         *       "type": "mana.placeNamed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 147,
         *         "lastSeq": 149
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard"
         *       },
         *       "at": "2026-12-25T05:53:12.450Z",
         *       "text": "There is a Mana Deck for Yard.",
         *       "hash": "71d5bed510288b2b8704631afd2caf7693e48e44eb1b9ed17389a88b83ddbb3d"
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
         *       "seq": 149,
         *       "type": "mana.deckSet",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.setPlace",
         *         "firstSeq": 147,
         *         "lastSeq": 149
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard",
         *         "how": "built",
         *         "deck": {
         *           "B": 4,
         *           "R": 2
         *         }
         *       },
         *       "at": "2026-12-25T05:53:12.450Z",
         *       "text": "The deck of Yard is built, and holds 4 black and 2 red.",
         *       "hash": "d923912cbde9acdf4003ebf40d7457a5a906c69f556cc55afdbc20cdc4b2ecf9"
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
         *       "seq": 1130,
         *       "type": "mana.refilled",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 1125,
         *         "lastSeq": 1130
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "place": "yard",
         *         "name": "Yard",
         *         "cards": {
         *           "R": 2
         *         }
         *       },
         *       "at": "2026-12-25T05:53:15.718Z",
         *       "text": "Spent mana seeps back into Yard: 2 red.",
         *       "hash": "692c265971318b9cce9e6419e7dfd39aebce331933456c2739aff835a97ca63d"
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
         *       "seq": 158,
         *       "type": "mana.roundEnded",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 157,
         *         "lastSeq": 161
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {},
         *       "at": "2026-12-25T05:53:12.481Z",
         *       "text": "The mana round ends.",
         *       "hash": "683116ede3d8feaf747c784a4e9aa00f6316f50570aba10359819dbedd7a3eff"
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
         *       "seq": 161,
         *       "type": "mana.lifeChanged",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "mana.endRound",
         *         "firstSeq": 157,
         *         "lastSeq": 161
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "flow": "mana-151",
         *       "flowSeq": 151,
         *       "data": {
         *         "character": "jo",
         *         "change": -2,
         *         "life": 3,
         *         "reason": "mana burn"
         *       },
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.481Z",
         *       "text": "jo loses 2 life, and has 3 (mana burn).",
         *       "hash": "9224a67df93b4969701f0ea598b5ffa14e73e05394b6323109ccd092c894a1b1"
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
         *       "seq": 893,
         *       "type": "mana.sensed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "mana.sense",
         *         "firstSeq": 892,
         *         "lastSeq": 893
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "characters": [
         *         {
         *           "id": "jo",
         *           "name": "jo"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.093Z",
         *       "text": "jo senses that the mana of Yard is moderate: white is faint, black is dominant and green is present.",
         *       "hash": "dd5864d18c375466dbefed665a4538f37af9f5dba6553de5adba26a43490ce9b"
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
         *       "seq": 40,
         *       "type": "history.restored",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "history.rewind",
         *         "firstSeq": 39,
         *         "lastSeq": 41
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "at": "2026-12-25T05:53:11.984Z",
         *       "text": "The game is put back as it was.",
         *       "hash": "50bc8eb0de4f825721398efbb2fd184c0915702360a094b71c183193a21ba87e"
         *     }
         */
        HistoryRestoredEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "history.restored";
            data: {
                game: {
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
        /** @description One character. */
        Sheet: {
            forward?: {
                /** @default 1 */
                value: number;
                /** @description A flag that the declaration must set, such as `actingOnAnswers`. */
                only?: string;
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
         *       "type": "history.rewound",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "move.amend",
         *         "firstSeq": 20,
         *         "lastSeq": 28
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "to": 13,
         *         "kind": "amendment",
         *         "name": "GM"
         *       },
         *       "at": "2026-12-25T05:53:11.808Z",
         *       "text": "GM amends the last roll, and what came of it is taken back.",
         *       "hash": "bc327dd4738f0b6520b0dc3d53c7c42b2bfb7753e1ca3ec2044cfdf452dee251"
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
         *       "type": "campaign.created",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "at": "2026-12-25T05:53:11.615Z",
         *       "text": "The campaign \"Every kind of event\" begins.",
         *       "hash": "d0a4b0f07542658684544b0facec66dca82b0e53561c2aa98dded5d37322d47d"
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
         *       "seq": 222,
         *       "type": "campaign.configured",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "campaign.configure",
         *         "firstSeq": 221,
         *         "lastSeq": 222
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "settings": {
         *           "timeSlotsPerDay": 24
         *         }
         *       },
         *       "at": "2026-12-25T05:53:12.777Z",
         *       "text": "The GM sets timeSlotsPerDay to 24.",
         *       "hash": "5c15d19d39d15059ad17e36fd5012e600ccdcc38d09122a32fffcd4a8b46898f"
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
         * character.added
         * @description Told as: The guard enters the story.
         * @example {
         *       "seq": 47,
         *       "type": "character.added",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.add",
         *         "firstSeq": 46,
         *         "lastSeq": 47
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "characters": [
         *         {
         *           "id": "guard",
         *           "name": "The guard"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.017Z",
         *       "text": "The guard enters the story.",
         *       "hash": "eb5a3f1049e940f7a751a3575932945b878faff8f72c7e1c7ed6c472ef64ac2d"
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
         * @description Told as: The GM changes Ada's sheet: no Wound limit.
         * @example {
         *       "seq": 1037,
         *       "type": "character.changed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 1036,
         *         "lastSeq": 1038
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "ada",
         *         "changes": {},
         *         "lifted": "maxWounds"
         *       },
         *       "characters": [
         *         {
         *           "id": "ada",
         *           "name": "Ada"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:15.501Z",
         *       "text": "The GM changes Ada's sheet: no Wound limit.",
         *       "hash": "92d67d1fb57aef7134114fddcb8ad38b63b9c62e17eb8ac3c4e1d858c356521b"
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
         *       "seq": 748,
         *       "type": "character.concealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 747,
         *         "lastSeq": 749
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "spy"
         *       },
         *       "characters": [
         *         {
         *           "id": "spy",
         *           "name": "Spy"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:14.783Z",
         *       "text": "Spy passes out of sight.",
         *       "hash": "97e6528537d3bfc640b6ad8c6ed5de56f7b4799f2a56a4f3266dae56832ec202"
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
         *       "seq": 427,
         *       "type": "character.revealed",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "character.change",
         *         "firstSeq": 425,
         *         "lastSeq": 427
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "characters": [
         *         {
         *           "id": "lurker",
         *           "name": "Lurker"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:13.678Z",
         *       "text": "Lurker is revealed.",
         *       "hash": "1982c08fe86013771844a7faa0634c358f628d7f8c847164496a977f03694f7f"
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
         * @description Told as: The raider leaves the story.
         * @example {
         *       "seq": 217,
         *       "type": "character.removed",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "character.remove",
         *         "firstSeq": 212,
         *         "lastSeq": 217
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "character": "raider"
         *       },
         *       "characters": [
         *         {
         *           "id": "raider",
         *           "name": "The raider"
         *         }
         *       ],
         *       "at": "2026-12-25T05:53:12.705Z",
         *       "text": "The raider leaves the story.",
         *       "hash": "e3b47b7faf9229d60e6d1c36c88bf5afe9ffd4fc26fd828f8483754441119133"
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
         *       "seq": 687,
         *       "type": "note.added",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "note.add",
         *         "firstSeq": 686,
         *         "lastSeq": 687
         *       },
         *       "seat": "player-f2dc9eceb39c",
         *       "by": "gm-3a3625e8ec2d",
         *       "data": {
         *         "text": "I took the key."
         *       },
         *       "at": "2026-12-25T05:53:14.582Z",
         *       "text": "Note: I took the key.",
         *       "hash": "c15418719d0657f57a1b140916b7fac8fe6cb512743931e727c705f565a5ab5c"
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
         *       "seq": 397,
         *       "type": "command.accepted",
         *       "version": 1,
         *       "session": 4,
         *       "command": {
         *         "type": "combat.declare",
         *         "firstSeq": 397,
         *         "lastSeq": 403
         *       },
         *       "seat": "gm-3a3625e8ec2d",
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
         *       "at": "2026-12-25T05:53:13.505Z",
         *       "text": "The command combat.declare is accepted.",
         *       "hash": "17c34132a58c2c602cfa47714cfd170849819e3cf555208c1e9b45512a4b2245"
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
         *       "seq": 38,
         *       "type": "campaign.inherited",
         *       "version": 1,
         *       "session": 3,
         *       "command": {
         *         "type": "campaign.inherit",
         *         "firstSeq": 35,
         *         "lastSeq": 38
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "way": "fork",
         *         "name": "Every kind of event"
         *       },
         *       "at": "2026-12-25T05:53:11.893Z",
         *       "text": "The campaign \"Every kind of event\" goes on from here as a fork.",
         *       "hash": "1f09a9c30ec2d42e8baf3ee8b878d613054534914ca365c77ac91c363a87ff8e"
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
         *       "type": "seat.added",
         *       "version": 1,
         *       "session": 1,
         *       "command": {
         *         "type": "campaign.create",
         *         "firstSeq": 1,
         *         "lastSeq": 4
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "id": "gm-3a3625e8ec2d",
         *         "name": "GM",
         *         "role": "gm",
         *         "characters": []
         *       },
         *       "at": "2026-12-25T05:53:11.615Z",
         *       "text": "GM takes a seat as a GM.",
         *       "hash": "3543cfa6f646163aa274efee4db23f4f2727b364151cb055baa4344588f9cbf3"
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
        /** seat.changed */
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
        /** seat.tokenReplaced */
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
         * @description Told as: player leaves the table.
         * @example {
         *       "seq": 34,
         *       "type": "seat.removed",
         *       "version": 1,
         *       "session": 2,
         *       "command": {
         *         "type": "seat.remove",
         *         "firstSeq": 33,
         *         "lastSeq": 34
         *       },
         *       "seat": "gm-3a3625e8ec2d",
         *       "data": {
         *         "id": "player-92f8b8a918d7",
         *         "name": "player"
         *       },
         *       "at": "2026-12-25T05:53:11.840Z",
         *       "text": "player leaves the table.",
         *       "hash": "df99a96dc11d7297dd959e3b5c8e624e5a9c909b50fff43733bfcdb664f73b93"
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
        /** @description Something that the table waits for. */
        Waiting: {
            /** @description The command that would move things on. */
            type: string;
            flow: string;
            /** @description `gm`, or a character. */
            for: string;
        };
        /** @description The table, as one seat may see it. */
        State: {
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
        /** @description The campaign's house rules. */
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
        /** @description Something that the seat can do now. */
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
            /** @description The command's JSON Schema, narrowed to this moment. */
            schema?: {
                [key: string]: unknown;
            };
            /** @description A command that would be accepted now. */
            example?: components["schemas"]["Command"];
        };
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
            /** @description The sentence that a GM would say. */
            text: string;
            /** @description All that there is to tell, in order, with that sentence in its place. */
            story: {
                seq: number;
                type: string;
                text: string;
                /** @enum {string} */
                telling: "headline" | "beat" | "detail" | "bookkeeping";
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
                    "text/event-stream": components["schemas"]["Problem"];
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
                    "application/x-ndjson": components["schemas"]["Problem"];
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
                format?: "mermaid" | "json";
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
                    "text/plain": string;
                    "application/json": Record<string, never>;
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
                format?: "mermaid" | "json";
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
                    "text/plain": string;
                    "application/json": Record<string, never>;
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
