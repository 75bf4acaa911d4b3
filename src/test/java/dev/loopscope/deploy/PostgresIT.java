package dev.loopscope.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Needs;
import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import dev.loopscope.service.SavedScenariosContract;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class PostgresIT extends SavedScenariosContract {
    private Server postgres;

    @Override
    protected String startDatabase() throws IOException {
        Needs.programs("initdb", "postgres");
        postgres = Servers.postgres();
        return Servers.jdbcUrl(postgres);
    }

    @Test
    void givesUpOnASilentServer() throws SQLException {
        try (Connection connection = service.bean(DataSource.class).getConnection()) {
            assertThat(connection.getNetworkTimeout()).isEqualTo(30_000);
        }
    }

    @Override
    protected void stopDatabase() throws IOException {
        postgres.close();
    }
}
