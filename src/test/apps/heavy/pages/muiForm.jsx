import { Paper, Stack, Switch, TextField, Typography } from "@mui/material";
import { parcels, reactPage } from "../shared.jsx";

export default reactPage(({ round }) => (
  <Paper key={round} sx={{ p: 2 }}>
    <Typography variant="h5">Step {round}</Typography>
    {parcels(round ? 25 : 0, round).map(({ id, name, grams }) => (
      <Stack key={id} direction="row" spacing={2} sx={{ my: 1 }}>
        <TextField label={name} defaultValue={grams} />
        <Switch defaultChecked={grams > 2000} />
      </Stack>
    ))}
  </Paper>
));
