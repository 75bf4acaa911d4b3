package dev.loopscope.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.support.PropertiesLoaderUtils;

class FullDiskTest {
    private static final String SAVED = "/api/v1/scenarios";
    private static final String LARGE = "1" + " ".repeat(200_000);

    private static volatile boolean isFull;

    @Test
    void theStoreIsDownWhileTheDiskIsFullAndThenRecovers(@TempDir Path folder) throws IOException {
        FilePath.register(new Disk());
        String url = PropertiesLoaderUtils.loadAllProperties("dev/loopscope/service.properties")
                .getProperty("spring.datasource.url");
        try (TestService service = new TestService(
                        "spring.datasource.url=" + url,
                        "loopscope.data-dir=filling:" + folder,
                        "logging.level.root=off");
                Http http = service.connect()) {
            String before = http.post(SAVED, "'before'").headers().get("Location");
            for (int time = 0; time < 2; time++) {
                isFull = true;
                assertThat(http.post(SAVED, LARGE.repeat(1 + 4 * time)).status())
                        .isEqualTo(503);
                assertThat(http.get("/actuator/health").text("/status")).isEqualTo("DOWN");
                assertThat(http.run("1").status()).isEqualTo(200);
                assertThat(http.get(before).status()).isEqualTo(200);

                isFull = false;
                assertThat(http.post(SAVED, "'after " + time + "'").status()).isEqualTo(201);
                await().atMost(Duration.ofSeconds(30))
                        .until(() -> http.get("/actuator/health").status() == 200);
            }
            assertThat(http.get(SAVED).text("/total")).isEqualTo("3");
        }
    }

    /** A full disk leaves the file as a crash does, and so does a copy of it. H2 reuses room at once here, not after 45 s. */
    @Test
    void aSaveIsInTheFileByTheTimeOfItsAnswer(@TempDir Path folder) throws IOException, SQLException {
        try (TestService service =
                        new TestService("spring.datasource.url=jdbc:h2:file:" + folder + "/live;RETENTION_TIME=0");
                Http http = service.connect()) {
            for (int saves = 1; saves <= 12; saves++) {
                assertThat(http.post(SAVED, "" + saves).status()).isEqualTo(201);
                Files.copy(folder.resolve("live.mv.db"), folder.resolve(saves + ".mv.db"));
                try (Connection copy = DriverManager.getConnection("jdbc:h2:file:" + folder + "/" + saves);
                        ResultSet count = copy.createStatement().executeQuery("select count(*) from saved_scenario")) {
                    count.next();
                    assertThat(count.getInt(1)).isEqualTo(saves);
                }
            }
        }
    }

    /** A file system of H2's on which, while it is full, no file can grow. */
    public static final class Disk extends FilePathWrapper {
        @Override
        public String getScheme() {
            return "filling";
        }

        @Override
        public FileChannel open(String mode) throws IOException {
            return new Channel(getBase().open(mode));
        }
    }

    private static final class Channel extends FileBaseDefault {
        private final FileChannel file;

        Channel(FileChannel file) {
            this.file = file;
        }

        @Override
        public synchronized int write(ByteBuffer bytes, long position) throws IOException {
            if (isFull && position + bytes.remaining() > file.size()) {
                throw new IOException("No space left on device");
            }
            return file.write(bytes, position);
        }

        @Override
        public synchronized int read(ByteBuffer bytes, long position) throws IOException {
            return file.read(bytes, position);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.truncate(size);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
