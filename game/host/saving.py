"""The host's saves of its battle, in the battle's own line."""

from game import api
from game.content.spelling import legible
from game.errors import BadInput
from game.host import messages as ms
from game.host.messages import Response, SaveStatus
from game.review.stills import develop


class BattleSaves:
    def __init__(self, battle: api.Battle) -> None:
        self._battle = battle
        self._is_complete, self._problem = True, ""

    @property
    def status(self) -> SaveStatus:
        return SaveStatus(self._battle.line.folder, self._is_complete, self._problem)

    def autosave(self) -> None:
        """With the stills that there are. Play goes on if it fails, and the status says why."""
        battle, self._is_complete, self._problem = self._battle, False, ""
        try:
            battle.line.autosave(battle.as_save(), battle.summary())
        except BadInput as error:
            self._problem = legible(str(error))

    def respond(self, request: ms.SaveRequest) -> Response:
        line = self._battle.line
        match request:
            case ms.SetPicture(jpeg):
                line.picture = jpeg
            case ms.SaveNow():
                self.autosave()
                return Response(refusal=self._problem)
            case ms.ListSaves():
                return Response(saves=tuple(line.saves()))
            case ms.DeleteSave(path):
                line.delete_save(path)
            case ms.SaveInFull():
                try:
                    self._save_in_full(request)
                except BadInput as error:  # After a good autosave, only some stills are missing.
                    self._problem = self._problem and legible(str(error))
            case _:
                return self._save_in_full(request)
        return Response()

    def _save_in_full(self, request: ms.SaveInFull | ms.SaveQuick | ms.SaveNamed) -> Response:
        develop(self._battle)
        line, spared = self._battle.line, ""
        save, summary = self._battle.as_save(), self._battle.summary()
        match request:
            case ms.SaveQuick():
                spared = line.quick_save(save, summary)
            case ms.SaveNamed(name):
                line.save_as(name, save, summary)
            case ms.SaveInFull():
                line.autosave(save, summary)
        self._is_complete, self._problem = True, ""
        return Response(spared=spared)
