package dev.loopscope.deploy;

import dev.loopscope.rig.Needs;
import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import dev.loopscope.service.SavedScenariosContract;
import java.io.IOException;

class PostgresIT extends SavedScenariosContract {
    private Server postgres;

    @Override
    protected String startDatabase() throws IOException {
        Needs.programs("initdb", "postgres");
        postgres = Servers.postgres();
        return Servers.jdbcUrl(postgres);
    }

    @Override
    protected void stopDatabase() throws IOException {
        postgres.close();
    }
}
