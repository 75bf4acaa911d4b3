package dev.loopscope.export;

import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Diagnosis.Culprit;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Interaction;

/** A diagnosis as text for a terminal. */
public final class DiagnosisReport {
    private static final String INDENT = "  ";
    private static final int NAME_COLUMNS = 60;

    private DiagnosisReport() {}

    public static String of(Diagnosis diagnosis) {
        ReportLines lines = new ReportLines();
        lines.paragraph("", diagnosis.message());
        Inp inp = diagnosis.inp();
        Interaction interaction = diagnosis.interaction();
        if (inp != null && interaction != null) {
            lines.line(INDENT + Printable.cut(Wording.interaction(interaction), NAME_COLUMNS) + " at "
                    + Wording.ms(interaction.startMs()) + " (" + inp.rating()
                    + (diagnosis.faithful() ? ")" : ", but the run is not faithful)"));
            lines.line(INDENT + Wording.phases(interaction));
        }
        if (!diagnosis.faithful()) {
            lines.heading("Why a real run would differ");
            diagnosis.departures().forEach(departure -> lines.paragraph(INDENT, departure.message()));
        }
        if (!diagnosis.causes().isEmpty()) {
            lines.heading("Causes, the largest gain first");
        }
        for (int i = 0; i < diagnosis.causes().size(); i++) {
            cause(i + 1, diagnosis.causes().get(i), lines);
        }
        return lines.toString();
    }

    private static void cause(int rank, Culprit cause, ReportLines lines) {
        Double withoutMs = cause.inpWithoutMs();
        lines.line(INDENT + rank + ". " + Printable.cut(cause.name(), NAME_COLUMNS)
                + (cause.location() == null ? "" : " (" + cause.location() + ")") + ": "
                + (withoutMs == null
                        ? "its rerun met a limit"
                        : "INP would be " + Wording.ms(withoutMs) + " without it"));
        lines.paragraph(INDENT + "   ", cause.message());
        lines.paragraph(INDENT + "   Fix: ", cause.fix());
    }
}
