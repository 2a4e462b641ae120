-- A card that any number of people answer. `card` names it, and `game_id` is 0 outside a game.
CREATE TABLE open_pads (
    card TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    kept_until DOUBLE PRECISION NOT NULL,
    has_written INTEGER NOT NULL DEFAULT 0,
    done INTEGER NOT NULL DEFAULT 0,
    -- On the card's clock, at the last answer.
    seconds DOUBLE PRECISION NOT NULL DEFAULT 0,
    -- Once the card is settled, a 1 or a 0 for each slot, or a - for one that this person made.
    marks TEXT NOT NULL DEFAULT '',
    points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (card, user_id)
);
CREATE INDEX open_pads_by_user ON open_pads (user_id);

CREATE TABLE open_answers (
    card TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    slot INTEGER NOT NULL,
    answer TEXT NOT NULL,
    earlier TEXT NOT NULL,
    PRIMARY KEY (card, user_id, slot)
);

-- Those that are settled.
CREATE TABLE open_cards (
    card TEXT PRIMARY KEY,
    game_id BIGINT NOT NULL,
    content TEXT NOT NULL,
    kept_until DOUBLE PRECISION NOT NULL
);
