package dev.loopscope.web.resources;

import dev.loopscope.js.source.SourceText;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Serves the scenario's files from the page's origin, at its root and beside the page, as a host of static sites does. */
final class StaticFiles {
    /** Such a name is its own path, so it is looked up when asked for, and thousands of them cost a run nothing. */
    private static final Pattern NOT_A_PLAIN_PATH = Pattern.compile("[^\\w./@~+-]|(?:^|/)(?:\\.\\.?(?:/|$)|/)|^/|^$");

    private final Scenario scenario;
    private final List<String> folders = new ArrayList<>();
    private final Map<String, String> otherNames = new HashMap<>();

    StaticFiles(Scenario scenario) {
        this.scenario = scenario;
        Url page = Url.of(scenario.url());
        List<String> others = Stream.concat(
                        scenario.files().keySet().stream(), scenario.binaryFiles().keySet().stream())
                .filter(NOT_A_PLAIN_PATH.asPredicate())
                .toList();
        for (Url base : List.of(Objects.requireNonNullElse(page.resolve("/"), page), page)) {
            folders.add(Objects.requireNonNullElse(base.resolve("./"), base).hrefToPath());
            for (String name : others) {
                Url url = base.resolve(name);
                if (url != null) {
                    otherNames.putIfAbsent(url.hrefToPath(), name);
                }
            }
        }
    }

    @Nullable
    Resource find(Url url) {
        String address = url.hrefToPath();
        // A folder answers with its index. The page's own folder answers with the page.
        List<String> addresses = !address.endsWith("/")
                ? SourceText.sourcesFor(address)
                : address.equals(folders.get(0)) ? List.of(address) : List.of(address, address + "index.html");
        for (String candidate : addresses) {
            String name = nameAt(candidate);
            if (name != null && !(name.equals("index.html") && address.endsWith("/"))) {
                return named(name, url);
            }
        }
        return null;
    }

    /** Null if the scenario has no file of this name. */
    @Nullable
    Resource named(String name, Url url) {
        String text = scenario.files().get(name);
        String base64 = scenario.binaryFiles().get(name);
        if (text == null && base64 == null) {
            return null;
        }
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String known = text != null ? textType(extension) : binaryType(extension);
        String type = known != null ? known : text != null ? "text/plain" : "application/octet-stream";
        byte[] bytes = text != null ? null : Base64.getDecoder().decode(base64);
        return new Resource(url, name, Resources.typed(type, Objects.requireNonNullElse(text, "")), bytes)
                .withGuessedType(known == null);
    }

    private @Nullable String nameAt(String address) {
        for (String folder : folders) {
            if (address.startsWith(folder)) {
                String name =
                        new String(Percent.decodeBytes(address.substring(folder.length())), StandardCharsets.UTF_8);
                if (scenario.files().containsKey(name) || scenario.binaryFiles().containsKey(name)) {
                    return name;
                }
            }
        }
        return otherNames.get(address);
    }

    /** A text that is named like a picture or a font only stands in for one, so its type is not known. */
    private static @Nullable String textType(String extension) {
        return switch (extension) {
            case "js", "mjs", "cjs", "ts", "mts", "jsx", "tsx" -> "text/javascript";
            case "json" -> "application/json";
            case "html", "htm" -> "text/html";
            case "css" -> "text/css";
            case "xml" -> "application/xml";
            case "svg" -> "image/svg+xml";
            default -> null;
        };
    }

    private static @Nullable String binaryType(String extension) {
        return switch (extension) {
            case "png", "jpeg", "gif", "webp", "avif", "bmp" -> "image/" + extension;
            case "jpg" -> "image/jpeg";
            case "ico" -> "image/x-icon";
            case "woff", "woff2", "ttf", "otf" -> "font/" + extension;
            case "mp4", "webm" -> "video/" + extension;
            case "mp3" -> "audio/mpeg";
            case "wav", "ogg" -> "audio/" + extension;
            case "wasm", "pdf", "zip" -> "application/" + extension;
            default -> textType(extension);
        };
    }
}
