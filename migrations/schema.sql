-- A new database. Revisions after the one at the end are applied to it as to any other.

CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);

CREATE TABLE game_table (
    code VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    played_at FLOAT NOT NULL,
    sitting VARCHAR NOT NULL, deleted_at FLOAT, is_indexed BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (code)
);

CREATE TABLE moment (
    code VARCHAR NOT NULL,
    number INTEGER NOT NULL,
    parent INTEGER,
    depth INTEGER NOT NULL,
    move VARCHAR NOT NULL,
    format INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (code, number),
    FOREIGN KEY(code) REFERENCES game_table (code)
);

CREATE TABLE log_line (
    code VARCHAR NOT NULL,
    audience INTEGER NOT NULL,
    ordinal INTEGER NOT NULL,
    position INTEGER NOT NULL,
    text VARCHAR NOT NULL,
    event VARCHAR, wording VARCHAR, event_wording VARCHAR,
    PRIMARY KEY (code, audience, ordinal),
    FOREIGN KEY(code) REFERENCES game_table (code)
)
 WITHOUT ROWID;

CREATE TABLE receipt (
    code VARCHAR NOT NULL,
    sender INTEGER NOT NULL,
    command_id VARCHAR NOT NULL,
    offer VARCHAR NOT NULL,
    status INTEGER NOT NULL,
    error VARCHAR,
    message VARCHAR, wording VARCHAR,
    PRIMARY KEY (code, sender, command_id),
    FOREIGN KEY(code) REFERENCES game_table (code)
)
 WITHOUT ROWID;

CREATE TABLE preference (
    name VARCHAR NOT NULL,
    value VARCHAR NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE pinned_pack (
    digest VARCHAR NOT NULL,
    entries VARCHAR NOT NULL,
    PRIMARY KEY (digest)
);

CREATE TABLE preparation (
    game VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    prepared VARCHAR NOT NULL,
    PRIMARY KEY (game, name)
);

CREATE TABLE remembered_token (
    token_hash VARCHAR NOT NULL,
    phone_hash VARCHAR NOT NULL,
    PRIMARY KEY (token_hash)
);

CREATE INDEX ix_remembered_token_phone_hash ON remembered_token (phone_hash);

CREATE TABLE frame (
    code VARCHAR NOT NULL,
    audience INTEGER NOT NULL,
    place INTEGER NOT NULL,
    ordinal INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    seen_at FLOAT,
    details VARCHAR NOT NULL,
    chapter VARCHAR,
    PRIMARY KEY (code, audience, place),
    FOREIGN KEY(code) REFERENCES game_table (code)
)
 WITHOUT ROWID;

CREATE TABLE play (
    code VARCHAR NOT NULL,
    moment INTEGER NOT NULL,
    id VARCHAR NOT NULL,
    is_imported BOOLEAN NOT NULL,
    record VARCHAR NOT NULL,
    is_standing BOOLEAN NOT NULL,
    PRIMARY KEY (code, moment, id)
);

CREATE TABLE person (
    id INTEGER NOT NULL,
    name VARCHAR NOT NULL,
    colour VARCHAR NOT NULL,
    emblem VARCHAR NOT NULL,
    token VARCHAR NOT NULL,
    former_names VARCHAR NOT NULL,
    merged_into INTEGER,
    PRIMARY KEY (id)
);

INSERT INTO alembic_version VALUES ('0006');
