-- A job's place in the queue of work that is only catching up, or 0 if someone waits for it.
ALTER TABLE jobs ADD COLUMN behind DOUBLE PRECISION NOT NULL DEFAULT 0;
-- Since when every try has failed, or 0.
ALTER TABLE jobs ADD COLUMN failing DOUBLE PRECISION NOT NULL DEFAULT 0;
DROP INDEX jobs_by_due;
CREATE INDEX jobs_in_order ON jobs (behind, due);
DELETE FROM jobs WHERE kind = 'catch-up';

-- When Discord had one server unavailable. Without an end, it still has.
CREATE TABLE server_outages (
    guild_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION,
    PRIMARY KEY (guild_id, began)
);

-- Recent calls to Discord, where several processes share its rate limits. A limit has a slot for
-- each call that it allows.
CREATE TABLE call_slots (
    bucket TEXT NOT NULL,
    slot INTEGER NOT NULL,
    free DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (bucket, slot)
);
