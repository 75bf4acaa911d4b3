package dev.loopscope.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.testcontainers.DockerClientFactory;

/** Skips a test that this machine cannot run. */
public final class Needs {
    private Needs() {}

    /** CI installs the programs, so there a missing one is a failure. */
    public static void programs(String... names) {
        for (String name : names) {
            if (Boolean.getBoolean("loopscope.test.requireServers")) {
                assertThat(Server.find(name)).as(name).isPresent();
            }
            assumeTrue(Server.find(name).isPresent(), name + " is not installed");
        }
    }

    /** Containers pull images and publish ports, so nothing looks for an engine unless it was asked to. */
    public static void docker() {
        assumeTrue(Boolean.getBoolean("loopscope.test.containers"), "-Dloopscope.test.containers=true runs this");
        assumeTrue(DockerClientFactory.instance().isDockerAvailable(), "There is no Docker engine");
    }
}
