package dev.loopscope.deploy;

import dev.loopscope.rig.Needs;
import dev.loopscope.service.SavedScenariosContract;
import org.testcontainers.postgresql.PostgreSQLContainer;

class PostgresContainerIT extends SavedScenariosContract {
    private PostgreSQLContainer postgres;

    @Override
    protected String startDatabase() {
        Needs.docker();
        postgres = new PostgreSQLContainer("postgres:17")
                .withUrlParam("user", "test")
                .withUrlParam("password", "test");
        postgres.start();
        return postgres.getJdbcUrl();
    }

    @Override
    protected void stopDatabase() {
        postgres.stop();
    }
}
