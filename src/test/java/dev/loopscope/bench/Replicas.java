package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Two replicas on one PostgreSQL behind nginx, one of which is killed halfway through a load. */
public final class Replicas {
    private Replicas() {}

    public static boolean check(Duration length) throws IOException, InterruptedException {
        try (Server postgres = Servers.postgres();
                Server first = replica(postgres);
                Server second = replica(postgres);
                Server nginx = Servers.nginx(first, second);
                Http toFirst = first.connect();
                Http toSecond = second.connect()) {
            boolean shared = saveAndRun(toFirst, toSecond) == null && saveAndRun(toSecond, toFirst) == null;
            Load load = new Load(nginx, 4, http -> saveAndRun(http, http));
            Thread.sleep(length.toMillis() / 2);
            first.kill();
            int beforeKill = load.tally.count();
            Tally tally = load.stopAfter(length.dividedBy(2));
            System.out.println("Each replica serves what the other saved: " + shared);
            System.out.println(
                    "Save and run through nginx: " + tally + "; " + (tally.count() - beforeKill) + " after the kill");
            return shared && tally.allRight() && tally.count() > beforeKill;
        }
    }

    private static Server replica(Server postgres) throws IOException {
        return Servers.loopscope(
                "spring.datasource.url=" + Servers.jdbcUrl(postgres), "loopscope.sandbox.quick-workers=1");
    }

    private static String saveAndRun(Http saver, Http runner) {
        String number = String.valueOf(Load.neverSeen());
        Answer saved = saver.post("/api/v1/scenarios", "console.log(" + number + ")");
        if (saved.status() != 201) {
            return saved.body();
        }
        Answer run = runner.get(saved.headers().get("Location") + "/run");
        return run.status() == 200 && run.console().equals(List.of(number)) ? null : run.body();
    }
}
