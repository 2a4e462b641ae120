CREATE TABLE crowd_players (
    game_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- As of the last reveal. The place is 0 for someone who has none.
    place INTEGER NOT NULL DEFAULT 0,
    out_of INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX crowd_players_by_user ON crowd_players (user_id);

CREATE TABLE crowd_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game_id)
);
CREATE INDEX crowd_results_for_boards ON crowd_results (guild_id, user_id, game_id, won, score);
CREATE INDEX crowd_results_by_user ON crowd_results (user_id);

-- One for each game that has ended. A crowd's lines are its open cards' rows, which are kept for as long as this is.
CREATE TABLE reports (
    game_id BIGINT PRIMARY KEY,
    host BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- How many cards a crowd was shown the answers of; NULL for a team game.
    crowd_cards INTEGER,
    kept_until DOUBLE PRECISION NOT NULL
);

-- A team game's answers, as they are revealed. A blank has no writer.
CREATE TABLE report_lines (
    game_id BIGINT NOT NULL,
    step INTEGER NOT NULL,
    team INTEGER NOT NULL,
    place INTEGER NOT NULL,
    question TEXT NOT NULL,
    expected TEXT NOT NULL,
    given TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    writer TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (game_id, step, place)
);
CREATE INDEX report_lines_by_user ON report_lines (user_id);

-- A server with no row here lets anyone start a game anywhere.
CREATE TABLE controls (
    guild_id BIGINT PRIMARY KEY,
    role_id BIGINT NOT NULL,
    channels TEXT NOT NULL
);

CREATE TABLE reserved_decks (
    guild_id BIGINT NOT NULL,
    deck_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, deck_id)
);
