package dev.loopscope.export;

/** Lines of a terminal report. All text goes through {@link Printable} here, so no caller can forget it. */
final class ReportLines {
    private static final int WIDTH = 110;
    private static final String TAB = "    ";

    /** Indenting makes a text of short lines many times longer. Past this size, a block gets one line. */
    private static final int MAX_CHARS = 16 << 20;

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
        int start = 0;
        for (int end; text.length() < MAX_CHARS && (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
            boolean hasReturn = end > start && lines.charAt(end - 1) == '\r';
            line(before + lines.substring(start, hasReturn ? end - 1 : end).replace("\t", TAB));
            before = indent;
        }
        String rest = lines.substring(start);
        line(before + (text.length() < MAX_CHARS ? rest.replace("\t", TAB) : Printable.cut(rest, WIDTH)));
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
