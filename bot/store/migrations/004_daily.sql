-- A day is a date's ordinal. Its card is copied in when it is first opened, so no change to the deck can alter it.
CREATE TABLE daily_cards (
    language TEXT NOT NULL,
    day INTEGER NOT NULL,
    -- 1 for the card in words that stands in, for those who play text only, when the day's own has pictures.
    stands_in INTEGER NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (language, day, stands_in)
);

-- One for each person and date, whatever the server or language. What they write is in open_answers.
CREATE TABLE daily_tries (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    -- running, marked, or forgotten (all the columns below are empty)
    state TEXT NOT NULL,
    language TEXT,
    text_only INTEGER,
    started_at DOUBLE PRECISION,
    marks TEXT,
    score INTEGER,
    seconds INTEGER,
    PRIMARY KEY (user_id, day)
);
CREATE INDEX daily_tries_by_state ON daily_tries (state, day);

-- A try again, for each server where it was opened. Its score is NULL while it runs.
CREATE TABLE daily_results (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER,
    seconds INTEGER,
    shared_in BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day, guild_id)
);
CREATE INDEX daily_results_by_day ON daily_results (guild_id, day);
CREATE INDEX daily_results_for_boards ON daily_results (guild_id, user_id, day, score, seconds);

CREATE TABLE mornings (
    guild_id BIGINT PRIMARY KEY,
    -- NULL once switched off. The row stays, so that switching it on again can't repeat a day's post.
    channel_id BIGINT,
    language TEXT NOT NULL,
    since_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX mornings_by_time ON mornings (due_at);
