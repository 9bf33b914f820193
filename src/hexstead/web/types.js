/**
 * The shapes of what the server sends (docs/http.md). Places are ids such as "h7" (a hex), "c23"
 * (a corner) and "e41" (an edge).
 *
 * @typedef {[number, number]} Axial
 * @typedef {Record<string, number>} Cards How many of each kind.
 *
 * @typedef {{id: string, at: Axial, terrain: string, chip: number, number: number}} Hex
 *
 * @typedef {object} Island
 * @property {boolean} [for_dice] Whether its numbers are those of two dice.
 * @property {"side" | "corner"} north
 * @property {Hex[]} hexes The ring of sea too.
 * @property {{id: string, hexes: Axial[]}[]} corners
 * @property {{id: string, hexes: Axial[], corners: string[]}[]} edges
 * @property {{edge: string, trades: string}[]} harbours
 *
 * @typedef {object} Piece
 * @property {string} kind
 * @property {string} place
 * @property {number | null} seat
 * @property {string} label
 * @property {string} symbol A short glyph, for kinds that have no art.
 * @property {string} [resource]
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {number} seat
 * @property {string} prompt Fits "You must …" and "Ann must …".
 * @property {number} left
 * @property {string | null} place
 * @property {boolean} simultaneous
 * @property {Pick<GameEvent, "text" | "message" | "values"> | null} why What forced it.
 *
 * @typedef {object} SeatView
 * @property {number} points
 * @property {number} hand_size
 * @property {Cards | null} hand
 * @property {number} card_count
 * @property {Cards | null} cards
 * @property {Cards | null} new_cards
 * @property {Cards} played
 * @property {number} road_length
 * @property {Cards} supply
 * @property {Record<string, Cards>} prices
 * @property {Cards} rates
 * @property {number} target The points that it, or its team, needs.
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} module
 * @property {boolean} per_seat
 * @property {string | null} holds The kind of thing that it holds, unless a number.
 * @property {unknown} value
 * @property {number[] | null} sizes
 *
 * @typedef {object} Look
 * @property {string} symbol
 * @property {string} colour
 * @property {string} label
 * @property {"counter" | "pawn" | "tower" | "bar"} shape
 *
 * @typedef {{module: string} & ({kind: "text", text: string}
 *   | {kind: "fact", label: string, look: string, value: string | number, seat: number | null}
 *   | {kind: "track", label: string, look: string, of: number, markers: {seat: number | null, at: number}[]}
 *   | {kind: "award", label: string, look: string, points: number, holder: number | null, counts: number[]}
 * )} Line
 *
 * @typedef {{winners: number[], ending: string, points: number[]}} Result
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} players
 * @property {string} rules
 * @property {number} turn
 * @property {number} round
 * @property {number} active
 * @property {number | null} actor
 * @property {number} points_to_win
 * @property {Step | null} step
 * @property {Step[]} waiting
 * @property {boolean} can_trade
 * @property {Island} board
 * @property {string | null} robber
 * @property {{corner: string, seat: number, kind: string}[]} buildings
 * @property {{edge: string, seat: number}[]} roads
 * @property {Cards} bank
 * @property {number} pile
 * @property {number[] | null} dice
 * @property {number | null} longest_road
 * @property {number | null} largest_army
 * @property {SeatView[]} seats
 * @property {Piece[]} pieces
 * @property {Field[]} fields
 * @property {Line[]} display
 * @property {number[][]} teams
 * @property {Record<string, unknown>} panels Each variant's own figures, by its name.
 * @property {Result | null} result
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} module
 * @property {"bool" | "int" | "choice" | "map"} type
 * @property {boolean | number | string} default
 * @property {boolean | number | string} value
 * @property {string[] | null} choices
 * @property {number | null} min
 * @property {number | null} max
 *
 * @typedef {{label: string, help: string, params: string[], module: string, steps: string[], plays: string[], replaces: string, automatic: boolean, cost: Cards}} Verb
 *
 * @typedef {object} Lesson A note of the guided first game. `when` and `points_at` have one key each.
 * @property {string} id
 * @property {string} text
 * @property {{step?: string, verb?: string, message?: string}} when
 * @property {{piece?: string, place?: string, panel?: string, control?: string}} points_at
 *
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} credit
 * @property {number} players
 * @property {[number, number]} player_range
 * @property {Option[]} options
 * @property {Record<string, Verb>} verbs
 * @property {Record<string, {title: string, help: string}>} cards
 * @property {Record<string, Look>} looks
 * @property {Record<string, string[]>} [words] What plug-ins call their ids in the reader's language.
 * @property {Record<string, string>} modules Each one's title.
 * @property {Lesson[]} lessons
 * @property {{name: string, resource: string | null, colour: string, numbers: number[], at: Axial[] | null}[]} terrains
 * @property {string[]} harbours
 * @property {{title: string, notes: string[]} | null} map
 * @property {Record<string, string>} endings
 * @property {Record<string, string>} messages
 * @property {{title: string, markdown: string, html: string}[]} help
 *
 * @typedef {{place: string, seat: number | null}} Pile
 *
 * @typedef {string | number
 *   | {seat?: number | null, seats?: number[], cards?: Cards, count?: number, text?: string,
 *     place?: string}} EventValue
 *
 * @typedef {object} GameEvent
 * @property {number} move
 * @property {number} turn
 * @property {"action" | "cards" | "trade" | "note"} kind
 * @property {string} message The id of its template in `Rules.messages`.
 * @property {Record<string, EventValue>} values
 * @property {string} text Empty when the event has nothing to say.
 * @property {number | null} [seat]
 * @property {string} [verb]
 * @property {string | null} [action]
 * @property {unknown} [outcome]
 * @property {string} [why]
 * @property {Pile} [from]
 * @property {Pile} [to]
 * @property {number} [count]
 * @property {Cards | null} [cards]
 * @property {string} [name]
 *
 * @typedef {object} Player Someone at a table. A record keeps only the name and the colour.
 * @property {string} name
 * @property {string} colour
 * @property {string} [kind]
 * @property {boolean} [connected]
 * @property {boolean} [stand_in]
 * @property {boolean} [host]
 * @property {boolean} [lent]
 * @property {boolean} [awaited]
 * @property {boolean} [idle]
 * @property {boolean} [resigned]
 * @property {boolean} [wants_end]
 * @property {boolean} [muted]
 * @property {number[]} [blocked]
 * @property {boolean} [skip_build]
 * @property {boolean} [auto_pass]
 *
 * @typedef {object} Offer
 * @property {number} id
 * @property {number} seat
 * @property {number[]} to
 * @property {Cards} give
 * @property {Cards} get
 * @property {number[]} declined
 * @property {number | null} counter_to
 * @property {number | null} seconds
 *
 * @typedef {{id: number, seat: number | null, seats?: number[], name: string, text: string}} ChatLine
 * @typedef {{code: string, seat: number, name: string | null, allowed: number[]}} Claim
 *
 * @typedef {object} Standing A seat's answer, given in advance, to a step that keeps coming up.
 * @property {string} step
 * @property {"always" | "once" | "never"} ask
 * @property {string | null} wish
 * @property {string[]} choices The actions that can be wished for.
 *
 * @typedef {object} TableState
 * @property {string} id
 * @property {number} version
 * @property {number} moves
 * @property {"waiting" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {View} view
 * @property {string[]} legal
 * @property {Step | null} step
 * @property {Standing | null} standing
 * @property {string[]} queued
 * @property {number[]} waiting
 * @property {boolean} can_undo
 * @property {Player[]} seats
 * @property {number} spectators
 * @property {{hints: boolean, offer_seconds: number, turn_seconds: number | null}} settings
 * @property {Offer[]} offers
 * @property {{seats: number[], seconds: number} | null} timer
 * @property {Claim[]} claims
 * @property {string | null} rematch
 * @property {string[]} earlier
 * @property {number | null} lot
 * @property {string | null} trouble
 * @property {ChatLine[]} chat
 * @property {{hash: string, secret: string | null, rolled: number[], expected: number[]}} fairness
 * @property {Result | null} result
 */

export {};
