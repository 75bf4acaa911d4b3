-- Written in what H2 and PostgreSQL have in common.

-- One row for each quota, so that a single UPDATE both checks and takes room, whatever the number of replicas.
create table storage_use (
    quota      varchar(16) primary key,
    used_bytes bigint      not null
);
insert into storage_use values ('TRUSTED', 0), ('PUBLIC', 0);

create table saved_scenario (
    id             varchar(32)              primary key,
    format_version integer                  not null,
    body           varchar                  not null,
    name           varchar(200),
    title          varchar(200),
    quota          varchar(16)              not null references storage_use,
    size_bytes     integer                  not null,
    saved_at       timestamp with time zone not null
);
create index saved_scenario_newest on saved_scenario (saved_at desc, id);
