import { Button } from "../ui/index.ts";
import { removeUpload, type Upload } from "./uploads.ts";

export function RemoveButton({ upload }: { upload: Upload }) {
  return <Button variant="quiet" icon="cross" aria-label={`Remove ${upload.name}`} onClick={() => removeUpload(upload)} />;
}
