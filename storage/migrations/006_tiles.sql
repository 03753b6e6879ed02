-- The emoji that each application has for a tile, and a digest of the picture that it was given.
CREATE TABLE tiles (
    application_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    emoji_id BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (application_id, name)
);
