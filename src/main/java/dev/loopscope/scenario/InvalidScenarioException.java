package dev.loopscope.scenario;

/** A request that cannot be run as it is written. What the posted code itself does is never one of these. */
public final class InvalidScenarioException extends IllegalArgumentException {
    private final String field;
    private final String fault;

    /**
     * Names a fault and its place.
     *
     * @param field a path such as {@code inputs[0].atMs}, or empty when the fault is not in one field
     * @param fault the rest of a sentence that starts with the field, or a whole sentence when there is none
     */
    public InvalidScenarioException(String field, String fault) {
        super(field.isEmpty() ? fault : field + " " + fault);
        this.field = field;
        this.fault = fault;
    }

    /** The path of the faulty field, or empty. */
    public String field() {
        return field;
    }

    /** The message, without the field. */
    public String fault() {
        return fault;
    }

    /** The same fault, in a scenario that sits at {@code path} of a larger request. */
    public InvalidScenarioException under(String path) {
        return field.isEmpty() ? this : new InvalidScenarioException(Fields.join(path, field), fault);
    }
}
