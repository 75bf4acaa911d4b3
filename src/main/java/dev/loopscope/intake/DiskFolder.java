package dev.loopscope.intake;

import dev.loopscope.scenario.Har;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a user names on the command line: a folder, a zip, a scenario, or one file with those that it refers to. */
public final class DiskFolder {
    private static final Pattern MENTION = Pattern.compile("(?:[\"'`(]|src=|href=)([\\w@./][\\w@./ -]{0,200}+)");
    private static final Pattern MAY_MENTION = Pattern.compile(".*\\.([cm]?[jt]sx?|html?|css)");
    private static final List<String> ENDINGS = List.of("", ".js", ".ts", ".jsx", ".tsx", ".json", "/index.js");

    private final Map<String, byte[]> files = new TreeMap<>();
    private final FolderSize size;

    private DiskFolder(FolderSize size) {
        this.size = size;
    }

    /** The additions, by name, go at the top of the folder. */
    public static Folder read(Path path, Map<String, Path> additions, FolderSize size) throws IOException {
        DiskFolder disk = new DiskFolder(size);
        Folder folder = Files.isDirectory(path)
                ? disk.directory(path)
                : disk.file(path.toAbsolutePath().normalize());
        for (Map.Entry<String, Path> addition : additions.entrySet()) {
            folder.put(addition.getKey(), disk.bytesOf(addition.getKey(), addition.getValue()));
        }
        return folder;
    }

    private Folder directory(Path root) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return Folder.isClutter(nameOf(directory, root))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String name = nameOf(file, root);
                if (attributes.isRegularFile() && !Folder.isClutter(name)) {
                    files.put(name, bytesOf(name, file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                return failure instanceof FileSystemLoopException
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, failure);
            }
        });
        return new Folder(files);
    }

    private Folder file(Path file) throws IOException {
        Path root = Objects.requireNonNull(file.getParent());
        String name = nameOf(file, root);
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            size.fresh().add(name, Files.size(file));
            return new Zip(Files.readAllBytes(file), size).unpack();
        }
        boolean isScenario = name.endsWith(".json") && !Har.isNamed(name);
        files.put(isScenario ? Folder.SETTINGS : name, bytesOf(name, file));
        if (isScenario || Har.isNamed(name)) {
            return new Folder(files);
        }
        addMentioned(file, root);
        // Its type says whether the script is a module.
        Path manifest = root.resolve(ProgramFile.PACKAGE);
        if (ProgramFile.isScript(name) && Files.isRegularFile(manifest) && !files.containsKey(ProgramFile.PACKAGE)) {
            files.put(ProgramFile.PACKAGE, bytesOf(ProgramFile.PACKAGE, manifest));
        }
        return new Folder(files, name);
    }

    /** The file may lie among much else, as in a home folder, so only what its text leads to is read. */
    private void addMentioned(Path entry, Path root) throws IOException {
        Deque<Path> unscanned = new ArrayDeque<>(List.of(entry));
        for (Path file = unscanned.poll(); file != null; file = unscanned.poll()) {
            Set<String> mentions = MENTION.matcher(FileText.of(Objects.requireNonNull(files.get(nameOf(file, root)))))
                    .results()
                    .map(mention -> mention.group(1).strip())
                    .collect(Collectors.toCollection(TreeSet::new));
            for (String mention : mentions) {
                Path found = find(mention, file, root);
                String name = found == null ? "" : nameOf(found, root);
                if (found != null && !files.containsKey(name) && !name.equals(Folder.SETTINGS)) {
                    files.put(name, bytesOf(name, found));
                    if (MAY_MENTION.matcher(name).matches()) {
                        unscanned.add(found);
                    }
                }
            }
        }
    }

    /** Imports are relative to their file. Requests and {@code fs} calls are relative to the top. */
    private static @Nullable Path find(String mention, Path from, Path root) {
        String relative = mention.replaceFirst("^/+", "");
        return Stream.of(Objects.requireNonNull(from.getParent()), root)
                .flatMap(base -> ENDINGS.stream()
                        .filter(ending -> ending.isEmpty() || mention.startsWith("."))
                        .map(ending -> base.resolve(relative + ending).normalize()))
                .filter(path -> path.startsWith(root) && Files.isRegularFile(path))
                .findFirst()
                .orElse(null);
    }

    private byte[] bytesOf(String name, Path file) throws IOException {
        size.add(name, Files.size(file));
        return Files.readAllBytes(file);
    }

    private static String nameOf(Path file, Path root) {
        return Folder.tidyName(root.relativize(file).toString());
    }
}
