package dev.loopscope.intake;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.rig.Zips;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.simulation.Simulations;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ZipTest {
    private static final byte[] PICTURE = {(byte) 0x89, 'P', 'N', 'G', 0, 1};

    /** From a writer that cannot seek: a stored zip64 entry with its sizes after it, a link, and a comment. */
    private static final String STREAMED = """
            UEsDBC0ACAAAAAAAIQAAAAAA//////////8KABQAaW5kZXguaHRtbAEAEAAAAAAAAAAAAAAAAAAAAAAAPHA+aGlQSwcIz/JzfgUA
            AAAAAAAABQAAAAAAAABQSwMEFAAIAAAAAAAhAAAAAAAAAAAAAAAAAAQAAABsaW5rZWxzZXdoZXJlUEsHCLVVrSkJAAAACQAAAFBL
            AQItAy0ACAAAAAAAIQDP8nN+BQAAAAUAAAAKAAAAAAAAAAAAAACAAQAAAABpbmRleC5odG1sUEsBAhQDFAAIAAAAAAAhALVVrSkJ
            AAAACQAAAAQAAAAAAAAAAAAAAP+hWQAAAGxpbmtQSwUGAAAAAAIAAgBqAAAAlAAAAAQAbm90ZQ==""";

    @Test
    void readsAFolderAsMacOsZipsIt() {
        Scenario scenario = read(Zips.of(
                "dist/",
                "",
                "dist/index.html",
                "<p>",
                "__MACOSX/dist/._index.html",
                PICTURE,
                "dist/.DS_Store",
                PICTURE,
                "dist/cafe\u0301.png",
                PICTURE,
                "dist/assets/app.js",
                "1",
                "dist/loopscope.json",
                "{\"seed\": 7}"));

        assertThat(scenario.html()).isEqualTo("<p>");
        assertThat(scenario.seed()).isEqualTo(7);
        assertThat(scenario.files()).isEqualTo(Map.of("assets/app.js", "1"));
        assertThat(scenario.binaryFiles()).isEqualTo(Map.of("caf\u00e9.png", "iVBORwAB"));
    }

    @Test
    void readsAFolderAsWindowsZipsIt() {
        Scenario scenario = read(Zips.named(
                Charset.forName("IBM437"),
                "dist\\assets\\",
                "",
                "dist\\index.html",
                new byte[] {(byte) 0xe9},
                "dist\\assets\\é.js",
                "1",
                "dist\\Thumbs.db",
                PICTURE,
                "dist\\loopscope.json",
                "\uFEFF{\"seed\": 7}".getBytes(UTF_16LE)));

        assertThat(scenario.html()).isEqualTo("é");
        assertThat(scenario.seed()).isEqualTo(7);
        assertThat(scenario.files()).containsOnlyKeys("assets/é.js");
        assertThat(scenario.binaryFiles()).isEmpty();
    }

    @Test
    void readsWhatAStreamingWriterMakesAndLeavesLinksOut() {
        assertThat(read(Base64.getMimeDecoder().decode(STREAMED)))
                .isEqualTo(Scenario.builder().html("<p>hi").build());
    }

    @Test
    void settingsMayStandBesideTheWrappingFolder() {
        Scenario scenario =
                read(Zips.of("./app/dist/index.html", "<p>", "loopscope.json", "{\"seed\": 7, \"steps\": 5}"));

        assertThat(scenario).isEqualTo(Scenario.builder().html("<p>").seed(7).build());
    }

    @Test
    void aFolderBesideTheProgramIsNoWrapper() {
        assertThat(read(Zips.of("loopscope.json", "{\"script\": \"1\"}", "lib/index.js", "2"))
                        .files())
                .containsOnlyKeys("lib/index.js");
        assertThat(read(Zips.of("app/server.js", "1", "app/lib/index.js", "2")).script())
                .isEqualTo("1");
    }

    @Test
    void aBuildForASubPathRunsThere() {
        assertThat(read(Zips.of("index.html", "<script src=\"/shop/assets/a.js\"></script>", "assets/a.js", ""))
                        .url())
                .isEqualTo("https://app.example/shop/");
    }

    @Test
    void aNameIsNeverAPath() {
        assertThat(read(Zips.of("index.html", "", "../up.js", "", "a/../../up.js", "", "/root.js", ""))
                        .files())
                .containsOnlyKeys("root.js");
    }

    @Test
    void aZipThatUnpacksPastTheLimitIsRefusedBeforeItIsUnpacked() {
        byte[] zip = Zips.of("index.html", new byte[600], "more", new byte[600]);

        assertThatThrownBy(() -> new Zip(zip, new FolderSize(1000, "the-setting")))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("1000 bytes (the-setting)");
    }

    @Test
    void anEntryCannotOutgrowTheSizeThatItDeclares() {
        byte[] zip = Zips.of("index.html", new byte[100_000]);
        ByteBuffer fields = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        fields.putInt(fields.getInt(zip.length - 6) + 24, 10);

        assertThatThrownBy(() -> read(zip)).hasMessageContaining("damaged");
    }

    @Test
    void saysWhatIsWrongWithAFolder() {
        assertThatThrownBy(() -> read(Zips.of("a.txt", "", "src/b.js", ""))).hasMessageContaining("no index.html");
        assertThatThrownBy(() -> read(Zips.of("index.html", "", "loopscope.json", "{,}")))
                .hasMessageStartingWith("loopscope.json: The JSON is not valid at line 1");
    }

    @Test
    void anyDamageIsARefusal() {
        byte[] whole = Zips.of("dist/index.html", "<p>".repeat(50), "dist/a.png", PICTURE);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] zip = Arrays.copyOf(whole, i % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            zip[random.nextInt(zip.length)] = (byte) random.nextInt();
            try {
                read(zip);
            } catch (InvalidScenarioException | TooLargeException refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }

    @Test
    void aNodeProgramReadsAndExtendsABinaryFile() {
        Scenario scenario = Scenario.builder()
                .script(
                        "const fs = require('fs'); fs.appendFileSync('a.bin', 'A'); console.log([...fs.readFileSync('a.bin')].join())")
                .binaryFiles(Map.of("a.bin", "/wA="))
                .build();

        assertThat(Simulations.lines(Simulations.run(scenario))).containsExactly("255,0,65");
    }

    private static Scenario read(byte[] zip) {
        return ScenarioReader.read(Envelope.scenarioOf(new Zip(zip, new FolderSize(1 << 20, "")).unpack()), "");
    }
}
