-- Whether a result is on the boards, and whether the end of a round decided it.
ALTER TABLE results ADD COLUMN scored INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN cut_off INTEGER NOT NULL DEFAULT 0;
UPDATE results SET scored = 0 WHERE NOT EXISTS (
    SELECT 1 FROM placings p WHERE p.guild_id = results.guild_id AND p.number = results.number
        AND p.acted = 1 AND (results.computers > 0 OR p.outcome <> 'win')
);

-- 'resign' or 'forfeit', for a member who did not play to the end.
ALTER TABLE placings ADD COLUMN gave_up TEXT;

-- A tournament's trophy has its name for a title, and the number who played, or 0 if unknown.
-- A season's has its board, as measure/game.
ALTER TABLE trophies ADD COLUMN players INTEGER NOT NULL DEFAULT 0;
UPDATE trophies SET title = CASE
    WHEN title LIKE 'Champion,%' THEN 'score/overall'
    WHEN title LIKE 'Top rating,%' THEN 'rating/overall'
    WHEN title LIKE '3-2-1 Poker champion,%' THEN 'score/poker'
    WHEN title LIKE 'Defend the Bishop champion,%' THEN 'score/bishop'
    WHEN title LIKE 'Word Square champion,%' THEN 'score/wordsquare'
    WHEN title LIKE 'A Game for Four champion,%' THEN 'score/four'
    ELSE title
END WHERE kind = 'season';

-- A closed season lists those who were forgotten after it closed. Until now only a trophy
-- tells that, so the other forgotten members stay off its boards.
UPDATE standings SET merit = NULL WHERE span = 'season' AND user_id < 0
    AND term IN (SELECT season FROM closed_seasons c WHERE c.guild_id = standings.guild_id)
    AND NOT EXISTS (
        SELECT 1 FROM trophies t WHERE t.guild_id = standings.guild_id AND t.kind = 'season'
            AND t.subject = standings.term AND t.user_id = standings.user_id
    );
DELETE FROM merit_counts WHERE span = 'season';
INSERT INTO merit_counts SELECT guild_id, span, term, measure, game, merit, COUNT(*) FROM standings
    WHERE span = 'season' AND merit IS NOT NULL GROUP BY guild_id, span, term, measure, game, merit;
