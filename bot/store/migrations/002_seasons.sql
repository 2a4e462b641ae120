-- Holds all that a leaderboard adds up, in the order in which it groups.
CREATE INDEX results_for_boards ON results (guild_id, against_house, user_id, game_id, won, score);

-- A server with no row here keeps UTC.
CREATE TABLE calendars (
    guild_id BIGINT PRIMARY KEY,
    zone TEXT NOT NULL,
    held_day INTEGER NOT NULL,
    held_until DOUBLE PRECISION NOT NULL
);

-- Days that a change of time zone shortened or skipped.
CREATE TABLE short_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
