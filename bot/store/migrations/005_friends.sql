-- A server with no row here has its members' cards approved by a manager.
CREATE TABLE friends_policies (
    guild_id BIGINT PRIMARY KEY,
    policy TEXT NOT NULL
);

CREATE TABLE friends_cards (
    guild_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    -- draft, gathering (fewer than six posted pictures), waiting or approved
    state TEXT NOT NULL,
    has_pictures INTEGER NOT NULL,
    saved_at DOUBLE PRECISION NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE friends_pictures (
    guild_id BIGINT NOT NULL,
    digest TEXT NOT NULL,
    -- The server's newest game when it was last on an approved card: games up to that one may still show it.
    kept_for BIGINT NOT NULL,
    picture BYTEA NOT NULL,
    PRIMARY KEY (guild_id, digest)
);

-- Which cards show which pictures.
CREATE TABLE friends_shown (
    guild_id BIGINT NOT NULL,
    digest TEXT NOT NULL,
    card_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, digest, card_id)
);
