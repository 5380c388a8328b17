// Package toy is one resource, written for the SDK and for the Framework, on a cloud that is the folder $TOY_CLOUD.
//
// Each object is ID.json there, and calls.log lists every call. A call OP waits while OP.hold exists, and fails with
// the text of OP.fail. OP is create, wait (after a create), read, update or delete.
// The cloud lower-cases tier, never reports seed or password, and accepts only the token in the file "token".
package toy

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The resource has two type names, so that one can be given to an asynchronous client and one to a synchronous one.
var typeSuffixes = []string{"_disk", "_volume"}

const defaultSize = 8

// Cloud is a client of the cloud.
type Cloud struct{ Token string }

type disk struct {
	Zone               string         `json:"zone"`
	Tier               string         `json:"tier"`
	Size               int64          `json:"size"`
	Password           string         `json:"password"`
	SourceID           string         `json:"sourceId"`
	DeletionProtection bool           `json:"deletionProtection"`
	Tags               map[string]any `json:"tags"`
	Backup             []any          `json:"backup"`
}

func file(name string) string { return filepath.Join(os.Getenv("TOY_CLOUD"), filepath.Base(name)) }

func exists(name string) bool {
	_, err := os.Stat(file(name))
	return err == nil
}

func (c Cloud) call(op, id string) error {
	calls, err := os.OpenFile(file("calls.log"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	fmt.Fprintln(calls, op, id)
	calls.Close()
	for exists(op + ".hold") {
		time.Sleep(100 * time.Millisecond)
	}
	if token, _ := os.ReadFile(file("token")); string(token) != c.Token {
		return errors.New("401 Unauthorized: the token is not valid")
	}
	if text, err := os.ReadFile(file(op + ".fail")); err == nil {
		return errors.New(string(text))
	}
	return nil
}

// create returns an id together with an error when only the wait failed, which is what taints.
func (c Cloud) create(d disk) (string, error) {
	id := "dsk-" + strings.ToLower(rand.Text()[:12])
	if err := c.write("create", id, d); err != nil {
		return "", err
	}
	return id, c.call("wait", id)
}

func (c Cloud) write(op, id string, d disk) error {
	if err := c.call(op, id); err != nil {
		return err
	}
	if refused, err := os.ReadFile(file("refused-tier")); err == nil && string(refused) == d.Tier {
		return fmt.Errorf("InvalidParameterValue: Invalid value '%s' for tier", d.Tier)
	}
	d.Tier = strings.ToLower(d.Tier)
	if d.Size == 0 {
		d.Size = defaultSize
	}
	text, err := json.Marshal(d)
	// A rename, so that nobody reads half an object.
	return errors.Join(err, os.WriteFile(file(id+".new"), text, 0o644), os.Rename(file(id+".new"), file(id+".json")))
}

func (c Cloud) read(id string) (*disk, error) {
	if err := c.call("read", id); err != nil {
		return nil, err
	}
	return stored(id)
}

func stored(id string) (*disk, error) {
	text, err := os.ReadFile(file(id + ".json"))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	d := &disk{}
	return d, errors.Join(err, json.Unmarshal(text, d))
}

func (c Cloud) remove(id string) error {
	if err := c.call("delete", id); err != nil {
		return err
	}
	if d, _ := stored(id); d != nil && d.DeletionProtection {
		return fmt.Errorf("OperationNotPermitted: cannot delete %s while deletion protection is enabled", id)
	}
	return os.RemoveAll(file(id + ".json"))
}
