-- A hash of the public client that saved the scenario. It is null for a caller with a key.
alter table saved_scenario add column saver varchar(32);
create index saved_scenario_saver on saved_scenario (saver);

-- After a failed write, the health check writes here to learn whether the disk has room again.
create table write_probe (filler varchar not null);
insert into write_probe values ('');
