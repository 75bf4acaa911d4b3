package dev.loopscope.intake;

import dev.loopscope.scenario.Har;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Files by name, from a zip or from disk, on their way to being a scenario. */
public final class Folder {
    public static final String SETTINGS = "loopscope.json";
    private static final String PAGE = "index.html";
    private static final String SCRIPT_NAME = "scriptName";
    private static final String RUNTIME = "runtime";

    private static final Set<String> CLUTTER = Set.of("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git");
    private static final Pattern ROOT_ADDRESS = Pattern.compile("(?i)\\b(?:src|href)=[\"']?(/[\\w./@~-]{1,300})");

    private static final Pattern BASE_ELEMENT =
            Pattern.compile("(?i)<base\\s+href=[\"']?/([\\w@~-][\\w./@~-]{0,300}/)[\"'\\s>]");

    private final Map<String, byte[]> files;

    /** The file to run, if the user named one. */
    private final @Nullable String named;

    /** Fields from the query or the command line that decide which file is run. They win over the settings. */
    private final ObjectNode chosen = JsonNodeFactory.instance.objectNode();

    Folder(Map<String, byte[]> files) {
        this(unwrapped(files), null);
    }

    Folder(Map<String, byte[]> files, @Nullable String named) {
        this.files = files;
        this.named = named;
    }

    void put(String name, byte[] content) {
        files.put(name, content);
    }

    /** Takes note of a field that will be set later, if it bears on which file is run. */
    public void expect(String field, String value) {
        if (field.equals(SCRIPT_NAME) || field.equals(RUNTIME)) {
            chosen.put(field, value);
        }
    }

    /** Windows PowerShell writes backslashes, and macOS writes an accent apart from its letter. */
    static String tidyName(String name) {
        String tidy = Normalizer.normalize(name.replace('\\', '/'), Normalizer.Form.NFC);
        int start = 0;
        while (tidy.startsWith("/", start) || tidy.startsWith("./", start)) {
            start++;
        }
        return tidy.substring(start);
    }

    /** What file managers and version control leave in a folder. */
    static boolean isClutter(String name) {
        return Stream.of(name.split("/", -1)).anyMatch(part -> CLUTTER.contains(part) || part.startsWith("._"));
    }

    /** The fields of {@code loopscope.json}, which may be a scenario's or those of a request that holds one. */
    public ObjectNode settings() {
        return settingsIn(files);
    }

    /** The scenario that these fields and the files make together. */
    public ObjectNode scenario(ObjectNode fields) {
        ObjectNode scenario = JsonNodeFactory.instance.objectNode();
        scenario.setAll(fields).setAll(chosen);
        String entry = entryOf(scenario);
        if (entry != null && isPage(entry)) {
            String html = textOf(entry);
            scenario.put("html", html);
            String base = baseOf(html);
            if (!base.equals("/") && !fields.hasNonNull("url")) {
                scenario.put("url", "https://app.example" + base);
            }
        } else if (entry != null) {
            addProgram(entry, scenario);
        }
        addFiles(scenario, entry);
        if (!scenario.hasNonNull("html") && !scenario.hasNonNull("script") && !RecordedPage.addTo(scenario)) {
            throw new InvalidScenarioException(
                    "",
                    "The folder has no index.html or main.js at its top" + otherPage()
                            + ". Send the folder that the build wrote, such"
                            + " as dist, or name the program's file as \"scriptName\" in " + SETTINGS + ".");
        }
        return scenario;
    }

    private String otherPage() {
        return files.keySet().stream()
                .filter(Folder::isPage)
                .min(Comparator.comparingInt(String::length))
                .map(name -> ", though it has " + name)
                .orElse("");
    }

    /** The folders inside this one that each hold a page or a program, by name. None if this one does itself. */
    public Map<String, Folder> parts() {
        Map<String, Map<String, byte[]>> inside = new TreeMap<>();
        files.forEach((name, content) -> {
            int slash = name.indexOf('/');
            if (slash > 0) {
                inside.computeIfAbsent(name.substring(0, slash), part -> new TreeMap<>())
                        .put(name.substring(slash + 1), content);
            }
        });
        Map<String, Folder> parts = new TreeMap<>();
        if (!hasEntry(files)) {
            inside.forEach((name, part) -> parts.put(name, new Folder(part)));
            parts.values().removeIf(part -> !hasEntry(part.files));
            parts.values().forEach(part -> part.chosen.setAll(chosen));
        }
        return parts;
    }

    /** The file's name says how to run its text, where the settings do not. */
    private void addProgram(String name, ObjectNode scenario) {
        scenario.put("script", textOf(name));
        boolean hasPackage = files.containsKey(ProgramFile.PACKAGE);
        if (hasPackage || !name.equals("main.js")) {
            scenario.putIfAbsent(SCRIPT_NAME, scenario.stringNode(name));
        }
        if (name.matches(".*\\.[cm]?tsx?")) {
            scenario.putIfAbsent("language", scenario.stringNode("typescript"));
        }
        if (hasPackage && named == null && !name.endsWith("x") && !scenario.hasNonNull("html")) {
            scenario.putIfAbsent(RUNTIME, scenario.stringNode("node"));
        }
    }

    /** The file that becomes the page or the script; null if the fields have all that is run. */
    private @Nullable String entryOf(ObjectNode fields) {
        boolean hasPage = fields.hasNonNull("html");
        if (named != null) {
            return hasPage && isPage(named) ? null : named;
        } else if (fields.path(SCRIPT_NAME).isString() && !fields.hasNonNull("script")) {
            String name = fields.path(SCRIPT_NAME).asString();
            if (!files.containsKey(name)) {
                throw new InvalidScenarioException(SCRIPT_NAME, "names no file in the folder.");
            }
            return name;
        } else if (hasPage) {
            return null;
        } else if (files.containsKey(PAGE) && !isForNode(fields)) {
            return PAGE;
        }
        return fields.hasNonNull("script") ? null : ProgramFile.in(files);
    }

    private static boolean isPage(String name) {
        return name.matches("(?i).*\\.html?");
    }

    /** Only a server gets requests, so a page beside it is one that it serves. */
    private static boolean isForNode(ObjectNode fields) {
        return fields.path(RUNTIME).asString("").equals("node")
                || fields.path("inputs")
                        .valueStream()
                        .anyMatch(input -> input.path("type").asString("").equals("request"));
    }

    /** A build for a sub-path, such as Vite's {@code base: "/shop/"}, names its own files under that path.
     * Angular's names the path in a {@code <base>} element instead. */
    private String baseOf(String html) {
        Matcher element = BASE_ELEMENT.matcher(html);
        if (element.find()) {
            String folder = element.group(1);
            // A folder of that name holds the files at those addresses already.
            return files.keySet().stream().anyMatch(name -> name.startsWith(folder)) ? "/" : "/" + folder;
        }
        String base = "/";
        for (Matcher address = ROOT_ADDRESS.matcher(html); address.find(); ) {
            String path = address.group(1);
            int slash = 0;
            while (slash >= 0 && !files.containsKey(path.substring(slash + 1))) {
                slash = path.indexOf('/', slash + 1);
            }
            if (slash > 0 && base.equals("/") && path.matches(".*\\.m?js")) {
                base = path.substring(0, slash + 1);
            }
        }
        return base;
    }

    private void addFiles(ObjectNode scenario, @Nullable String entry) {
        ObjectNode texts = scenario.objectNode();
        ObjectNode binaries = scenario.objectNode();
        files.forEach((name, content) -> {
            // A name that climbs out of the folder has no address in it.
            if (name.equals(entry) || name.equals(SETTINGS) || ("/" + name).contains("/../")) {
                return;
            }
            String text = textOf(name, content);
            if (text != null) {
                texts.put(name, text);
            } else {
                binaries.put(name, Base64.getEncoder().encodeToString(content));
            }
        });
        addUnder("files", texts, scenario);
        addUnder("binaryFiles", binaries, scenario);
    }

    /** Null for a binary file. A HAR under another name answers no request, but loses its secrets all the same. */
    private static @Nullable String textOf(String name, byte[] content) {
        String text = Har.isNamed(name) ? FileText.of(content) : FileText.exact(content);
        if (text == null || Har.isOne(name, text)) {
            return text;
        }
        boolean isRenamed = Har.startsLikeOne(text) && text.contains("\"startedDateTime\"");
        // Cleaning also refuses a file that has only the name.
        return isRenamed || Har.isNamed(name) ? Har.clean(name, text) : text;
    }

    /** Files that the settings give win. Anything but an object there is left for the scenario's reader to refuse. */
    private static void addUnder(String field, ObjectNode found, ObjectNode scenario) {
        if (scenario.get(field) instanceof ObjectNode given) {
            scenario.set(field, found.setAll(given));
        } else if (!scenario.hasNonNull(field) && !found.isEmpty()) {
            scenario.set(field, found);
        }
    }

    private String textOf(String name) {
        return FileText.of(Objects.requireNonNull(files.get(name)));
    }

    /** Skips the folder that holds all the rest. The settings and HAR files may stand beside it. */
    private static Map<String, byte[]> unwrapped(Map<String, byte[]> given) {
        Map<String, byte[]> files = given;
        for (int depth = 0; depth < 16 && !hasEntry(files); depth++) {
            List<String> wrappers = files.keySet().stream()
                    .filter(name -> name.contains("/") || !(name.equals(SETTINGS) || Har.isNamed(name)))
                    .map(name -> name.substring(0, name.indexOf('/') + 1))
                    .distinct()
                    .toList();
            if (wrappers.size() != 1 || wrappers.get(0).isEmpty()) {
                break;
            }
            Map<String, byte[]> inside = new TreeMap<>();
            files.forEach((name, content) -> {
                if (name.contains("/")) {
                    inside.putIfAbsent(name.substring(wrappers.get(0).length()), content);
                } else {
                    inside.put(name, content);
                }
            });
            files = inside;
        }
        return files;
    }

    private static boolean hasEntry(Map<String, byte[]> files) {
        if (files.containsKey(PAGE) || ProgramFile.isIn(files)) {
            return true;
        }
        ObjectNode settings = settingsIn(files);
        return settings.hasNonNull("script")
                || settings.hasNonNull("html")
                || (settings.path(SCRIPT_NAME).isString()
                        && files.containsKey(settings.path(SCRIPT_NAME).asString()));
    }

    private static ObjectNode settingsIn(Map<String, byte[]> files) {
        byte[] content = files.get(SETTINGS);
        try {
            if (JsonText.parse(content == null ? "{}" : FileText.of(content)) instanceof ObjectNode settings) {
                return settings;
            }
        } catch (InvalidScenarioException e) {
            throw new InvalidScenarioException("", SETTINGS + ": " + e.getMessage());
        }
        throw new InvalidScenarioException("", SETTINGS + " must hold a JSON object.");
    }
}
