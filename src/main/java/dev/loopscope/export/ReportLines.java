package dev.loopscope.export;

/** Lines of a terminal report. All text goes through {@link Printable} here, so no caller can forget it. */
final class ReportLines {
    private static final int WIDTH = 110;
    private static final String TAB = "    ";

    private final StringBuilder text = new StringBuilder();

    void line(String line) {
        text.append(Printable.line(line).stripTrailing()).append('\n');
    }

    void heading(String title) {
        line("");
        line(title);
        line("-".repeat(title.length()));
    }

    /** Keeps the text's own lines, each indented as far as the lead, so that none can pass for part of the report. */
    void block(String lead, String lines) {
        String before = lead;
        String indent = " ".repeat(lead.length());
        for (String line : lines.split("\r?\n", -1)) {
            line(before + line.replace("\t", TAB));
            before = indent;
        }
    }

    /** As {@link #block}, with long lines broken between words. */
    void paragraph(String lead, String prose) {
        int room = WIDTH - lead.length();
        char[] wrapped = prose.toCharArray();
        int lineStart = 0;
        int lastSpace = -1;
        for (int at = 0; at < wrapped.length; at++) {
            if (wrapped[at] == '\n') {
                lineStart = at + 1;
            } else if (wrapped[at] == ' ') {
                lastSpace = at;
            } else if (at - lineStart >= room && lastSpace > lineStart) {
                wrapped[lastSpace] = '\n';
                lineStart = lastSpace + 1;
            }
        }
        block(lead, new String(wrapped));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
